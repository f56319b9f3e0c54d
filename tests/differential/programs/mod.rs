//! Writes a well-typed rule file and an input for it from a seed. Every loop is bounded, so every program ends.
//!
//! Code is written from *templates*, in which `<int>` stands for any number, `<=int>` for a variable that can be given
//! one, and so on; see [`Writer::hole`]. A template whose holes cannot be filled where it stands is passed over.

mod collections;
mod declarations;
mod functions;
mod input;
mod kinds;
mod plane;
mod statements;
mod values;

use crate::dice::Dice;

/// The most passes that the loops around any piece of code may make between them.
const MOST_PASSES: usize = 5000;

/// What a stretch of a program is mostly about.
#[derive(Clone, Copy, PartialEq)]
enum Theme {
    Values,
    Stencils,
    Movers,
    Searches,
    Collections,
}

#[derive(Clone)]
struct Variable {
    name: String,
    ty: String,
    can_change: bool,
}

/// Everything that depends on where the code stands.
#[derive(Clone, Default)]
struct Context {
    variables: Vec<Variable>,
    /// What may not be done here, by the names that `<if ...>` tests.
    forbidden: Vec<String>,
    /// How many of the variables are from outside the code that may not `change` things, and that is not `alone`.
    outside_pure: usize,
    outside_together: usize,
    /// The variable that takes in the values that would otherwise go unseen.
    sink: String,
    /// What `return` gives.
    result: String,
    /// How many times the code may run.
    passes: usize,
    /// How much deeper expressions and statements may nest.
    value_depth: usize,
    block_depth: usize,
}

struct Writer {
    dice: Dice,
    theme: Theme,
    /// Whether it takes no care to avoid run-time errors. A long program would seldom get far that way.
    is_daring: bool,
    context: Context,
    functions: Vec<functions::Function>,
    kinds: Vec<kinds::Kind>,
    cells: usize,
    names: usize,
    /// The most passes of any code so far.
    peak: usize,
    /// The templates so far, with functions and moves written out at each use: a measure of the work of compiling.
    weight: usize,
}

/// Gives the rule file and its input.
pub fn generate(seed: u64) -> (String, String) {
    let mut dice = Dice::new(seed);
    let lines = match dice.below(100) {
        0..42 => 1..=8,
        42..84 => 9..=26,
        84..95 => 27..=60,
        95..98 => 61..=130,
        _ => 131..=250,
    };
    let lines = dice.within(lines) as usize;
    let is_daring = dice.percent(if lines <= 26 { 40 } else { 5 });
    let theme =
        dice.pick(&[Theme::Values, Theme::Stencils, Theme::Movers, Theme::Movers, Theme::Searches, Theme::Collections]);
    let input = input::Input::new(&mut dice, theme, is_daring);
    let context = Context { sink: "digest".to_owned(), passes: 1, value_depth: 1, ..Context::default() };
    let (functions, kinds, cells) = (Vec::new(), Vec::new(), input.most_cells);
    let mut writer = Writer { dice, theme, is_daring, context, functions, kinds, cells, names: 0, peak: 1, weight: 0 };
    (if seed % 12 == 7 { writer.endless_file(&input) } else { writer.file(&input, lines) }, input.text)
}

impl Writer {
    /// Fills one of the templates, which are a line each, or gives nothing if none fits here.
    fn one_of(&mut self, templates: &str) -> Option<String> {
        let mut templates: Vec<_> = templates.lines().map(str::trim).filter(|line| !line.is_empty()).collect();
        while !templates.is_empty() {
            let template = templates.swap_remove(self.dice.below(templates.len()));
            if let Some(code) = self.fill(template) {
                return Some(code);
            }
        }
        None
    }

    fn sometimes(&mut self, percent: usize, templates: &str) -> Option<String> {
        if self.dice.percent(percent) { self.one_of(templates) } else { None }
    }

    fn must(&mut self, template: &str) -> String {
        self.fill(template).unwrap_or_else(|| panic!("{template} always fits"))
    }

    /// `$x`, `$y` and `$z` become new names, `$k` a kind of mover, `$v` the variable that `<take TYPE>` has chosen, and
    /// `;;` a line end. What the holes declare or forbid lasts to the end of the template, or to `<end>`.
    fn fill(&mut self, template: &str) -> Option<String> {
        self.names += 1;
        let mut rest = ["x", "y", "z"].iter().fold(template.replace(";;", "\n"), |template, name| {
            template.replace(&format!("${name}"), &format!("{name}{}", self.names))
        });
        if rest.contains("$k") {
            let kind = self.dice.below(self.kinds.len().max(1));
            rest = rest.replace("$k", self.kinds.get(kind)?.name);
        }
        let (mut outer, mut lasting, weight) = (self.context.clone(), Vec::new(), self.weight);
        let mut code = String::new();
        // A comparison has a space after its `<`, or is `<= `.
        let opens_hole = |text: &str| !text.starts_with("< ") && !text.starts_with("<= ");
        while let Some(open) = rest.match_indices('<').map(|(at, _)| at).find(|&at| opens_hole(&rest[at..])) {
            let close = open + rest[open..].find('>').expect("a hole is closed");
            code += &rest[..open];
            let mut after = rest[close + 1..].to_owned();
            let fits = match rest[open + 1..close].split(' ').collect::<Vec<_>>()[..] {
                ["end"] => {
                    self.context = outer.clone();
                    true
                }
                ["lasting", name, ty, how] => {
                    lasting.push(Variable::new(name, ty, how == "var"));
                    true
                }
                ["take", ty] => {
                    let name = if ty.starts_with(['=', '+']) { self.hole(&[ty]) } else { self.variable(ty, None) };
                    name.map(|name| after = after.replace("$v", &name)).is_some()
                }
                ref words => self.hole(words).map(|filling| code += &filling).is_some(),
            };
            if !fits {
                (self.context, self.weight) = (outer, weight);
                return None;
            }
            rest = after;
        }
        outer.variables.extend(lasting);
        self.context = outer;
        self.weight += 1;
        Some(code + &rest)
    }

    /// - `<TYPE>` is a value, `<@TYPE>` a variable, `<=TYPE>` one that can be replaced, `<+TYPE>` one that can be added
    ///   to, and `<a|b>` one of those words.
    /// - `<let NAME TYPE>` and `<var NAME TYPE>` note a variable, and `<lasting NAME TYPE let>` one that outlives the
    ///   template.
    /// - `<if WHAT>` fits only where that is allowed, and `<no WHAT>` and `<allow WHAT>` set that. `<pure>` forbids
    ///   every effect. `<rare>` seldom fits, and `<risky>` hardly ever unless the program is daring.
    /// - `<times N>` and `<times board>` note a loop, and `<moving KIND>` a move. `<block>` is some statements.
    /// - `<call TYPE>` calls a function, which it may name, and `<home KIND>` is a cell with room for a mover.
    fn hole(&mut self, words: &[&str]) -> Option<String> {
        match *words {
            [how @ ("let" | "var"), name, ty] => self.context.variables.push(Variable::new(name, ty, how == "var")),
            ["if", ref all @ ..] => all.iter().all(|what| self.allows(what)).then_some(())?,
            ["no", ref all @ ..] => all.iter().for_each(|what| self.forbid(what)),
            ["allow", ref all @ ..] => self.context.forbidden.retain(|what| !all.contains(&what.as_str())),
            ["pure"] => return self.hole(&["no", "change", "print", "random", "break"]),
            ["rare"] => self.dice.percent(20).then_some(())?,
            ["risky"] => (self.dice.percent(20) && (self.is_daring || self.dice.percent(3))).then_some(())?,
            ["times", count] => self.repeat(count.parse().unwrap_or(self.cells))?,
            ["moving", kind] => self.note_move(kind)?,
            ["call", ty] => return self.call(ty, None),
            ["call", ty, name] => return self.call(ty, Some(name)),
            ["home", kind] => return self.home(kind),
            ["block"] => return self.block(),
            ["sink"] => return Some(self.context.sink.clone()),
            ["result"] => return self.result(),
            [word] if word.contains('|') => {
                return Some(self.dice.pick(&word.split('|').collect::<Vec<_>>()).to_owned());
            }
            [word] if word.starts_with('@') => return self.variable(&word[1..], None),
            [word] if word.starts_with(['=', '+']) => {
                let outside = |what, count| if self.allows(what) { 0 } else { count };
                let fixed = outside("change", self.context.outside_pure);
                let shared = if word.starts_with('=') { outside("alone", self.context.outside_together) } else { 0 };
                return self.variable(&word[1..], Some(fixed.max(shared)));
            }
            [ty] => return self.value(ty),
            _ => panic!("no hole is written {words:?}"),
        }
        Some(String::new())
    }

    fn forbid(&mut self, what: &str) {
        match what {
            "change" => self.context.outside_pure = self.context.variables.len(),
            "alone" => self.context.outside_together = self.context.variables.len(),
            "break" => self.forbid("return"),
            _ => {}
        }
        self.context.forbidden.push(what.to_owned());
    }

    fn allows(&self, what: &str) -> bool {
        !self.context.forbidden.iter().any(|forbidden| forbidden == what)
    }

    fn repeat(&mut self, times: usize) -> Option<()> {
        self.context.passes *= times;
        (self.context.passes <= MOST_PASSES).then(|| self.peak = self.peak.max(self.context.passes))
    }

    /// The innermost variable is the likeliest. One that is to change is not among the first `changing_from`.
    fn variable(&mut self, ty: &str, changing_from: Option<usize>) -> Option<String> {
        let fits = |variable: &&Variable| variable.ty == ty && (changing_from.is_none() || variable.can_change);
        let is_in_sight = |variable: &&Variable| {
            self.context.variables.iter().rfind(|other| other.name == variable.name).is_some_and(|it| it.ty == ty)
        };
        let candidates = self.context.variables[changing_from.unwrap_or(0)..].iter();
        let fitting: Vec<_> = candidates.filter(fits).filter(is_in_sight).collect();
        let last = *fitting.last()?;
        Some(if self.dice.percent(35) { last } else { self.dice.pick(&fitting) }.name.clone())
    }
}

impl Variable {
    fn new(name: &str, ty: &str, can_change: bool) -> Self {
        Variable { name: name.to_owned(), ty: ty.to_owned(), can_change }
    }
}
