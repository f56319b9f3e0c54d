//! Finds the parts of the input that a limit names, such as `N`, `shark.pos` or `lines[_]`.

use crate::diagnostic::Diagnostic;
use crate::input::{Format, Leaf, NodeId, Shape};
use crate::suggest;
use crate::syntax::ast::{self, ExprKind as Ast};

/// The outermost nodes that the expression names.
pub(super) fn select(format: &Format, target: &ast::Expr) -> Result<Vec<NodeId>, Diagnostic> {
    let unknown = |name: &str, outer: &str, nodes: &[NodeId]| {
        let names = nodes.iter().filter_map(|&node| format.nodes[node].name.strip_prefix(outer));
        let names: Vec<&str> = names.filter(|name| !name.is_empty()).collect();
        suggest::one_of(Diagnostic::at(target.span, format!("the input has no `{outer}{name}`")), name, &names)
    };
    match &target.kind {
        Ast::Name(name) => {
            let found: Vec<_> = format.top.iter().copied().filter(|&node| format.nodes[node].name == *name).collect();
            let part = format.nodes.iter().find(|node| node.name.ends_with(&format!(".{name}")));
            match part {
                _ if !found.is_empty() => Ok(found),
                Some(part) => Err(unknown(name, "", &[]).help(format!("write `{}`", part.name))),
                None => Err(unknown(name, "", &format.top)),
            }
        }
        Ast::Member(base, field) => {
            let bases = select(format, base)?;
            let parts: Vec<_> = bases.iter().flat_map(|&base| parts(format, base)).collect();
            let found = fields(format, &parts, &field.text);
            let outer = format!("{}.", format.nodes[bases[0]].name);
            if found.is_empty() { Err(unknown(&field.text, &outer, &parts)) } else { Ok(found) }
        }
        Ast::Index(list, index) if index.as_name() == Some("_") => {
            let element = |node: NodeId| match format.nodes[node].shape {
                Shape::List(_, element, _) => Ok(element),
                _ => Err(Diagnostic::at(list.span, "this is not a list")),
            };
            select(format, list)?.into_iter().map(element).collect()
        }
        Ast::Tuple(targets) => {
            Ok(targets.iter().map(|target| select(format, target)).collect::<Result<Vec<_>, _>>()?.concat())
        }
        _ => Err(Diagnostic::at(target.span, "this is not a part of the input").help(
            "name an item, a field such as `shark.size`, or `count(LIST)`; for any other test, write `require TEST`",
        )),
    }
}

/// The parts of a record, or of the records in a list. `dir.row` is a part of `dir`, though no record holds just those.
fn parts(format: &Format, node: NodeId) -> Vec<NodeId> {
    match &format.nodes[node].shape {
        Shape::Record(parts) => parts.clone(),
        Shape::List(_, element, _) => parts(format, *element),
        _ if [".dir.row", ".dir.col"].iter().any(|part| format.nodes[node].name.ends_with(part)) => vec![node],
        _ => Vec::new(),
    }
}

/// A mover's place goes by `pos` or by `row` and `col`, whichever way it is read.
fn fields(format: &Format, among: &[NodeId], field: &str) -> Vec<NodeId> {
    let own_name = |node: NodeId| {
        let outer = format.nodes[node].parent.map_or("", |parent| &format.nodes[parent].name);
        format.nodes[node].name[outer.len()..].trim_start_matches('.')
    };
    // In the order of the names, which is that in which cells and directions compare.
    let named = |names: &[&str]| {
        names.iter().flat_map(|&name| among.iter().copied().filter(move |&node| own_name(node) == name)).collect()
    };
    let found: Vec<_> = named(&[field]);
    match field {
        _ if !found.is_empty() => found,
        "pos" => {
            let is_coordinate =
                |&node: &NodeId| own_name(node) != "layer" || matches!(format.leaf(node), Some(Leaf::Coordinate(_)));
            Vec::into_iter(named(&["layer", "row", "col"])).filter(is_coordinate).collect()
        }
        "dir" => named(&["dir.row", "dir.col"]),
        "row" | "col" if among.iter().all(|&node| own_name(node).starts_with("dir.")) => {
            named(&[&format!("dir.{field}")])
        }
        "layer" | "row" | "col" => {
            named(&["pos"]).into_iter().flat_map(|pos| fields(format, &parts(format, pos), field)).collect()
        }
        _ => found,
    }
}

/// The single values inside these nodes.
pub(super) fn leaves(format: &Format, nodes: &[NodeId]) -> Vec<NodeId> {
    let inside = |&outer: &NodeId| (outer..format.nodes.len()).take_while(move |&node| format.is_within(node, outer));
    nodes.iter().flat_map(inside).filter(|&node| format.leaf(node).is_some()).collect()
}

/// The single values that the target names, which one limit must fit.
pub(super) fn leaves_alike(format: &Format, target: &ast::Expr) -> Result<Vec<NodeId>, Diagnostic> {
    let leaves = leaves(format, &select(format, target)?);
    let is_character = |&leaf: &NodeId| format.leaf(leaf).is_some_and(Leaf::is_character);
    if leaves.iter().any(is_character) && !leaves.iter().all(is_character) {
        let help = "name its parts in the input, as in `(n ch:char)`, and give each a limit, such as `LIST.n in 1..9`";
        return Err(Diagnostic::at(target.span, "this has both numbers and characters").help(help));
    }
    Ok(leaves)
}

/// If `value` names a number that comes earlier in the nearest record around `node`, its index there.
pub(super) fn earlier_field(format: &Format, node: NodeId, value: &ast::Expr) -> Option<usize> {
    let [field] = select(format, value).ok()?[..] else { return None };
    let mut outer = std::iter::successors(format.nodes[node].parent, |&outer| format.nodes[outer].parent);
    let parts = outer
        .find_map(|outer| if let Shape::Record(parts) = &format.nodes[outer].shape { Some(parts) } else { None })?;
    parts.iter().position(|&part| part == field && part < node && format.leaf(part).is_some())
}
