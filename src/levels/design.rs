//! A designer's own level, with the limits within which it is varied.

use std::sync::Arc;

use crate::diagnostic::{Diagnostic, Span};
use crate::error::Error;
use crate::hir::{Limits, Program};
use crate::input::Format;
use crate::limits::{Edit, Sample};
use crate::options::Options;
use crate::pack::Level;
use crate::rules::Rules;

pub(super) struct Design {
    pub level: Sample,
    /// The rules, with only limits that the level keeps.
    pub rules: Rules,
    pub edits: &'static [Edit],
}

impl Design {
    pub fn of(rules: &Rules, level: &Level) -> Result<Self, Error> {
        let (text, rules) = (rules.level_text(level)?, rules.about(level));
        // This error, unlike the limits' own, has the line of the file.
        let game = rules.game_on(level, &Options::default())?;
        let is_limited = rules.program.limits.is_some();
        let rules = if is_limited { rules } else { with_limits(&rules, no_limits(&rules.program)) };
        let (level, (mut limits, broken)) = rules.with_limiter(|limiter| {
            let level = limiter.read_level(text)?;
            limiter.kept_by(&level).map(|kept| (level, kept))
        })?;
        let mut warning = match broken {
            Some(broken) => Diagnostic {
                message: format!("the level to vary is outside the `limits`: {}", broken.message),
                ..broken
            },
            None if is_limited => return Ok(Self { level, rules, edits: Edit::ALL }),
            None => Diagnostic::new("the rule file has no `limits`"),
        };
        warning.help = Some(
            "so what the level holds is only moved about; give it limits that it keeps, to have things added and removed"
                .into(),
        );
        rules.warn(warning);
        let start = game.state(&[])?.frame;
        rules.with_limiter(|limiter| limiter.preserve(&mut limits.format, &level, &start))?;
        Ok(Self { level, rules: with_limits(&rules, limits), edits: Edit::REARRANGING })
    }
}

fn no_limits(program: &Program) -> Limits {
    Limits { span: Span::default(), format: Format::new(&program.plan), requirements: Vec::new() }
}

fn with_limits(rules: &Rules, limits: Limits) -> Rules {
    Rules { program: Arc::new(Program { limits: Some(limits), ..(*rules.program).clone() }), ..rules.clone() }
}
