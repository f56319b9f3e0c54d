//! Stands for the native back end in a build without the `native` feature, where the runner never picks it.

use std::error::Error;

use crate::ints::Ints;
use crate::ir::Program;
use crate::runtime::{Machine, Setup, Stop};

pub(crate) struct Native;

impl Native {
    pub fn new(_: &Program) -> Self {
        Native
    }

    pub fn run(&mut self, _: &Program, _: &Setup, _: &mut Machine) -> Result<Result<(), Stop>, Box<dyn Error>> {
        Err("it was built without the `native` feature".into())
    }
}

pub(crate) fn advise_huge_room(_: &mut Ints) {}
