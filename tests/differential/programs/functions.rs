//! Functions of random types and effects, and calls of them wherever those effects are allowed.
//!
//! A recursive one counts its first parameter down, so it means the same as a chain of copies that do not recurse.

use gridrules::Backend;

use super::{Variable, Writer};
use crate::{compile, run, seeds};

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

/// Where a function calls itself, at most twice. `<call again>` is a statement that does, and `<call own>` the call.
const AGAIN: &str = "
    <call again>
    <call again><call again>
    if <bool> {;;<call again>} else {;;<block><call again>};;
    for $x in slice(<ints>, 0, 1) {;;<times 2><no break><let $x int><call again><sink> += $x % 7;;};;
    for $x in [<int>, <int>] by -($x % 5) {;;<times 2><no break><let $x int><block><call again><sink> += $x % 7;;};;
    for $x in slice(list(around(<spot>)), 0, 1) {;;<times 2><no break><let $x spot><call again><sink> += $x.col;;};;
    <if movers>for $x in slice(list($k), 0, 1) {;;<times 2><no break><let $x $k><call again><block>};;
    <if alone>let $x = imagine {;;<allow change><no break><block><call again><sink> % 1009;;};;<sink> += $x;;
    <if alone>let $x = imagine {;;<allow change><no break><call again><block><call again><sink> % 1009;;};;<sink> += $x;;
    <if alone><times board>let $x = imagine {;;<allow change><no break>g[<spot>] = <small>;;<call again><sink> % 1009 + sum(g) % 1009;;};;<sink> += $x;;
    <if alone>let $x = imagine {;;<allow change><no break>append(xs, <small>);;<call again><sink> % 1009 + count(xs);;};;<sink> += $x;;
    var $y = list($x in slice(<ints>, 0, 3): $x % 1009);;<call again>append($y, <small>);;<call again><sink> += sum($y) % 1009;;
    <if print>let $y = text(<sink> % 1009);;<call again>print $y;;
    for $x in 0..<40|70> {;;<sink> += $x % 33;;if $x == 1 {;;<no break><call again>};;};;
    let $y = list($x in 1..100: $x + <sink> % 3);;for $x in 0..150 {;;<sink> += int($x in $y);;if $x == 0 {;;<no break><call again>};;};;
    let $y = count(xs) % 3;;<sink> += sum($x in xs: $x % 7 + $y);;<call again><sink> += int(<small> in xs) + sum(list($x in xs: $x % 5));;
    let $y = <int> % 5;;for $x in [<call own> % 7] { <sink> += $x + sum(0..$y) };;
    <if flat><times board>var $y = g;;$y[<spot>] = <small>;;<call again><sink> += sum($y) % 1009;;
    <if alone>var $y = [<small>];;let $x = imagine {;;<allow change><no break>$y[0] += 1;;<call again>append($y, 2);;sum($y);;};;<sink> += $x + sum($y);;
    let $y = sum($x in slice(<ints>, 0, 1)<pure><let $x int>: <call own> % 1009);;<sink> += $y;;
    let $y = list($x in 1..2<pure><let $x int> by <call own> % 7 * $x % 5);;<sink> += $y[0];;
";

/// The most runs of a recursive function's body for one call from outside, and the most calls deep that those go.
const RUNS: usize = 21;
const DEEPEST: usize = 3;

#[derive(Clone)]
pub struct Function {
    name: String,
    /// A template.
    arguments: String,
    result: String,
    forbidden: Vec<String>,
    passes: usize,
    weight: usize,
    /// Whether its body is still being written.
    is_open: bool,
}

impl Writer {
    pub(super) fn function(&mut self) -> String {
        let (outer, weight) = (self.context.clone(), self.weight);
        let name = format!("f{}", self.functions.len());
        let restraints = self.dice.pick(&RESTRAINTS);
        restraints.iter().for_each(|what| self.forbid(what));
        let (mut parameters, mut arguments): (Vec<_>, Vec<_>) =
            (0..self.dice.below(4)).map(|n| self.parameter(&name, n)).unzip();
        let lent = parameters.iter().filter(|parameter| parameter.starts_with("var ")).count();
        let (is_pure, recurses) = (lent == 0 && !self.allows("change"), lent < 2 && self.dice.percent(45));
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
        let (calls, runs) = if recurses { (self.dice.pick(&[1, 4]), RUNS) } else { (self.dice.pick(&[1, 8, 40]), 1) };
        (self.context.result, self.context.passes, self.peak) = (result.clone(), calls * runs, calls * runs);
        (self.context.value_depth, self.context.block_depth) = (self.dice.pick(&[1, 1, 2]), 1);
        let mut partner = String::new();
        if recurses {
            let (code, depths) = self.recursion(&name, &parameters, &arguments);
            body += &code;
            parameters.insert(0, format!("{name}_d"));
            arguments.insert(0, depths.to_owned());
            let passed = parameters.join(", ").replace("var ", "").replacen("_d", "_d + 0", 1);
            partner = format!("fn {name}_via({}) {{ {name}({passed}) }}\n", parameters.join(", "));
        }
        body += &self.statements(0..=if recurses { 1 } else { 3 });
        body += &match result.as_str() {
            "nothing" => self.must("digest += <int> % 1009"),
            "int" if !self.allows("change") => self.must("<sink> % 1009 + <int>"),
            _ => self.must("<result>"),
        };
        let (mut forbidden, arguments) = (self.context.forbidden.clone(), arguments.join(", "));
        // Inside `together`, a recursive function may change nothing.
        forbidden.retain(|what| what != "alone" || is_pure || !recurses);
        let cached = if is_pure && self.dice.percent(50) { "cached " } else { "" };
        let code = format!("{cached}fn {name}({}) {{\n{body}\n}}\n", parameters.join(", "));
        let code = if recurses { format!("# cycle {name}\n{code}{partner}# end\n") } else { code };
        let (passes, own) = (self.peak / calls, self.weight - weight);
        self.functions.push(Function { name, arguments, result, forbidden, passes, weight: own, is_open: false });
        (self.context, self.weight) = (outer, weight);
        code
    }

    /// Gives a base case and statements that recurse, and a template for the depths that keep to `RUNS`.
    fn recursion(&mut self, name: &str, parameters: &[String], arguments: &[String]) -> (String, &'static str) {
        let base = self.must("<result>");
        let mut pass = |(parameter, argument): (&String, &String)| match argument == "<flood>" || self.dice.percent(40)
        {
            true => parameter.replace("var ", ""),
            false => argument.clone(),
        };
        let passed: Vec<_> = parameters.iter().zip(arguments).map(&mut pass).collect();
        self.functions.push(Function {
            name: name.to_owned(),
            arguments: [vec![format!("{name}_d - 1")], passed].concat().join(", "),
            result: self.context.result.clone(),
            forbidden: self.context.forbidden.clone(),
            passes: 1,
            weight: 0,
            is_open: true,
        });
        let (outer, places) = (self.context.variables.len(), self.dice.within(1..=2));
        let mut code = format!("if {name}_d <= 0 {{ return {base} }}\n# again\n");
        for _ in 0..places {
            code.extend((0..self.dice.below(3)).filter_map(|_| self.statement()));
            code.extend(self.one_of(AGAIN));
        }
        self.functions.pop();
        (code + &self.use_variables(outer), if places == 1 { "<1|2|3>" } else { "<1|2>" })
    }

    /// A statement in which the open function calls itself, or else the call alone, which gives a number.
    fn call_again(&mut self, is_statement: bool) -> Option<String> {
        let Function { name, arguments, result, forbidden, .. } = self.functions.last()?.clone();
        let call = format!("{name}{}({arguments})", self.dice.pick(&["", "", "_via"]));
        if !is_statement {
            let lends = self.context.variables.iter().any(|own| own.can_change && arguments.contains(&own.name));
            let is_pure = forbidden.iter().any(|what| what == "change") && !lends;
            return self.fill(&call).filter(|_| is_pure && result == "int");
        }
        let outer = self.context.variables.len();
        let statement = self.fill(&self.keeping(&result).replace("CALL", &call))?;
        let uses = self.use_variables(outer);
        // The template around it may go on outside the braces.
        self.context.variables.truncate(outer);
        Some(format!("{statement}\n{uses}"))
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
        if let "again" | "own" = result {
            return self.call_again(result == "again");
        }
        let is_local = |what: &&String| ["break", "return", "keys", "inside"].contains(&what.as_str());
        let fits = |function: &&Function| {
            function.result == result
                && !function.is_open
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
        self.fill(&self.keeping(&result).replace("CALL", &format!("<call {result} {name}>")))
    }

    /// A template that keeps the result of `CALL`.
    fn keeping(&self, result: &str) -> String {
        match result {
            "nothing" => "CALL".to_owned(),
            "maybe" => "let $x = CALL else -1<lasting $x int let>".to_owned(),
            "grid" => "<times board>let $x = CALL<lasting $x grid let>".to_owned(),
            ty if let Some(kind) = ty.strip_suffix("-maybe") => {
                format!("if let $x = CALL {{;;<let $x {kind}><sink> += $x.size % 1009;;<block>}}")
            }
            ty => format!("let $x = CALL<lasting $x {ty} let>"),
        }
    }
}

/// The same program with no `cached`, and with a copy of each recursive function for each depth.
fn written_out(source: &str) -> String {
    let source = source.replace("cached fn", "fn");
    let mut parts = source.split("# cycle ");
    let mut code = parts.next().unwrap().to_owned();
    for part in parts {
        let (name, rest) = part.split_once('\n').unwrap();
        let (cycle, rest) = rest.split_once("# end\n").unwrap();
        let named = |depth: usize| if depth == 0 { name.to_owned() } else { format!("{name}_at{depth}") };
        let base = cycle.split_once("# again\n").unwrap().0.replace(&format!("if {name}_d <= 0 {{ return"), "return");
        for depth in 0..=DEEPEST {
            let copy = if depth < DEEPEST { cycle } else { &base };
            code += &copy
                .replace(&format!("fn {name}("), &format!("fn {}(", named(depth)))
                .replace(&format!("{name}({name}_d - 1"), &format!("{}({name}_d - 1", named(depth + 1)))
                .replace(&format!("{name}({name}_d + 0"), &format!("{}({name}_d + 0", named(depth + 1)))
                .replace(&format!("{name}_via("), &format!("{name}_via{depth}("));
        }
        code += rest;
    }
    code
}

#[test]
fn recursion_and_caching_mean_what_copies_of_the_function_do() {
    let (mut programs, mut compared) = (0, 0);
    for seed in seeds(400) {
        let (source, input) = super::generate(seed);
        programs += 1;
        if source.lines().count() > 120 || !source.contains("# cycle") && !source.contains("cached fn") {
            continue;
        }
        // The copies of a large function may be too many to compile.
        let Ok(copies) = gridrules::Rules::compile("copies.rules", written_out(&source)) else { continue };
        let [expected, got] = [copies, compile(seed, &source)].map(|rules| {
            let (output, error) = run(&rules, &input, Backend::Portable);
            (output, error.map(|error| error.to_string()))
        });
        assert_eq!(got, expected, "seed {seed}\n{source}\n--- input\n{input}");
        compared += 1;
    }
    println!("{compared} of {programs} programs were compared");
    assert!(programs < 50 || compared * 10 >= programs, "only {compared} programs were compared");
}
