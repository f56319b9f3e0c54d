//! Functions of random types and effects, and calls of them wherever those effects are allowed.

use super::{Variable, Writer};

/// Functions are written out at each call, so a heavier one is called only from the top level.
const HEAVY: usize = 120;

const PARAMETERS: [&str; 15] =
    ["int", "int", "int", "int", "ints", "ints", "text", "grid", "grid", "spot", "cell", "dir", "bool", "rows", "pair"];

/// `maybe` is a number that can miss.
const RESULTS: [&str; 16] = [
    "int", "int", "int", "int", "maybe", "maybe", "bool", "bool", "ints", "ints", "text", "grid", "spot", "dir",
    "cells", "pair",
];

/// What a function may do without. The more that is, the more places it can be called from.
const RESTRAINTS: [&[&str]; 8] = [
    &["change", "print", "random", "alone", "moves"],
    &["change", "print", "random", "alone", "moves"],
    &["change", "print", "random"],
    &["print", "random", "alone", "moves"],
    &["print", "random", "moves"],
    &["print", "random"],
    &["print", "random"],
    &[],
];

const MAYBE: &str = "
    <ints>[<int> % 5]
    <first|last|min|max>($x in <ints><pure><times 8><let $x int> where <bool>)
    <if flat><grid>[<cell>]
    <if movers>$k[<spot>].size
    <call maybe>
    <times board><pure>distance { from: <spot>; when map[next] == '#': stop; goal: g[here] > <small> }.cost
";

#[derive(Clone)]
pub struct Function {
    name: String,
    /// A template.
    arguments: String,
    result: String,
    forbidden: Vec<String>,
    passes: usize,
    weight: usize,
}

impl Writer {
    pub(super) fn function(&mut self) -> String {
        let (outer, weight) = (self.context.clone(), self.weight);
        let name = format!("f{}", self.functions.len());
        let restraints = self.dice.pick(&RESTRAINTS);
        restraints.iter().for_each(|what| self.forbid(what));
        let (parameters, arguments): (Vec<_>, Vec<_>) =
            (0..self.dice.below(4)).map(|n| self.parameter(&name, n)).unzip();
        // A `var` parameter may be a place outside a `together`.
        self.context.outside_together = self.context.variables.len();
        let mut result = self.dice.pick(&RESULTS).to_owned();
        if self.allows("change") && self.dice.percent(35) {
            result = "nothing".to_owned();
        } else if self.allows("movers") && self.dice.percent(20) {
            result = self.must("$k<s|-maybe>");
        }
        let mut body = String::new();
        if !self.allows("change") {
            self.context.sink = format!("{name}_sum");
            body = format!("var {name}_sum = 0\n");
            self.context.variables.push(Variable::new(&format!("{name}_sum"), "int", true));
        }
        self.hole(&["allow", "return"]);
        let calls = self.dice.pick(&[1, 8, 40]);
        (self.context.result, self.context.passes, self.peak) = (result.clone(), calls, calls);
        (self.context.value_depth, self.context.block_depth) = (self.dice.pick(&[1, 1, 2]), 1);
        body += &self.statements(0..=3);
        body += &match result.as_str() {
            "nothing" => self.must("digest += <int> % 1009"),
            "int" if !self.allows("change") => self.must("<sink> % 1009 + <int>"),
            _ => self.must("<result>"),
        };
        let (forbidden, arguments) = (self.context.forbidden.clone(), arguments.join(", "));
        let code = format!("fn {name}({}) {{\n{body}\n}}\n", parameters.join(", "));
        let passes = self.peak / calls;
        self.functions.push(Function { name, arguments, result, forbidden, passes, weight: self.weight - weight });
        (self.context, self.weight) = (outer, weight);
        code
    }

    /// How it is declared, and a template for its argument.
    fn parameter(&mut self, function: &str, number: usize) -> (String, String) {
        let name = format!("{function}_{number}");
        let (ty, argument) = if self.allows("movers") && self.dice.percent(35) {
            let kind = self.must("$k");
            let list = format!("list({kind})");
            if self.dice.percent(70) { (kind.clone(), format!("<@{kind}>")) } else { (kind + "s", list) }
        } else if self.dice.percent(4) {
            ("found".to_owned(), "<flood>".to_owned())
        } else {
            let ty = self.dice.pick(&PARAMETERS);
            if ty != "spot" && self.dice.percent(30) {
                self.context.variables.push(Variable::new(&name, ty, true));
                let is_element = ty == "int" && self.dice.percent(40);
                return (format!("var {name}"), if is_element { "<place>".to_owned() } else { format!("<+{ty}>") });
            }
            (ty.to_owned(), format!("<{ty}>"))
        };
        self.context.variables.push(Variable::new(&name, &ty, false));
        (name, argument)
    }

    /// A value for the present function to give.
    pub(super) fn result(&mut self) -> Option<String> {
        match self.context.result.clone().as_str() {
            "nothing" => Some(String::new()),
            "maybe" => self.one_of(MAYBE),
            "int" => self.value("kept"),
            ty @ ("ints" | "text" | "cells") => self.one_of(&format!("<@{ty}>\nslice(<{ty}>, 0, 7)")),
            ty if let Some(kind) = ty.strip_suffix("-maybe") => self.one_of(
                &"<first|last>(K)\nK[<spot>]\nmax($x in K<pure><times 8><let $x mover> by (<int>, $x).0)"
                    .replace('K', kind),
            ),
            ty if let Some(kind) = self.kinds.iter().find(|kind| ty.strip_suffix('s') == Some(kind.name)) => {
                self.fill(&format!("list($x in {}<pure><times 8><let $x mover> where <bool>)", kind.name))
            }
            ty => self.value(ty),
        }
    }

    pub(super) fn call(&mut self, result: &str, name: Option<&str>) -> Option<String> {
        let is_local = |what: &&String| ["break", "return", "keys", "inside"].contains(&what.as_str());
        let fits = |function: &&Function| {
            function.result == result
                && name.is_none_or(|name| name == function.name)
                && (function.weight < HEAVY || self.context.result.is_empty())
                && self
                    .context
                    .forbidden
                    .iter()
                    .filter(|what| !is_local(what))
                    .all(|what| function.forbidden.contains(what))
        };
        let fitting: Vec<_> = self.functions.iter().filter(fits).collect();
        let function = (*fitting.get(self.dice.below(fitting.len().max(1)))?).clone();
        let depth = self.context.value_depth;
        self.context.value_depth = depth.min(1);
        let call = self.fill(&format!("<times {}><end>{}({})", function.passes, function.name, function.arguments));
        self.context.value_depth = depth;
        call.inspect(|_| self.weight += function.weight)
    }

    /// A statement that calls a function and keeps its result.
    pub(super) fn call_statement(&mut self, function: usize) -> Option<String> {
        let Function { name, result, .. } = self.functions[function].clone();
        let template = match result.as_str() {
            "nothing" => "CALL".to_owned(),
            "maybe" => "let $x = CALL else -1<lasting $x int let>".to_owned(),
            "grid" => "<times board>let $x = CALL<lasting $x grid let>".to_owned(),
            ty if let Some(kind) = ty.strip_suffix("-maybe") => {
                format!("if let $x = CALL {{;;<let $x {kind}><sink> += $x.size % 1009;;<block>}}")
            }
            ty => format!("let $x = CALL<lasting $x {ty} let>"),
        };
        self.fill(&template.replace("CALL", &format!("<call {result} {name}>")))
    }
}
