//! Copies and fills of a known, short length, which take less time than asking the runtime would.

use cranelift_codegen::ir::{InstBuilder, Value};

use super::translate::Translator;
use super::vector::{unaligned, vector_type};
use crate::ir::{Buf, Lanes, Val};

const MOST_VECTORS: usize = 32;

impl Translator<'_, '_> {
    /// Gives whether it could.
    pub fn copy_in_line(&mut self, [to, from]: [Buf; 2], arguments: &[Val]) -> bool {
        let [width, source_width] = [to, from].map(|buf| self.program.buffers[buf.0].width);
        let Some(offsets) = self.vectors_over(to, arguments[2]).filter(|_| width == source_width) else { return false };
        let (target, source) = (self.start_of(to, arguments[0]), self.start_of(from, arguments[1]));
        for offset in offsets {
            let elements = self.builder.ins().load(vector_type(width), unaligned(), source, offset);
            self.builder.ins().store(unaligned(), elements, target, offset);
        }
        true
    }

    /// Gives whether it could.
    pub fn fill_in_line(&mut self, buf: Buf, arguments: &[Val]) -> bool {
        let Some(offsets) = self.vectors_over(buf, arguments[1]) else { return false };
        let (ty, value) = (vector_type(self.program.buffers[buf.0].width), self.int(arguments[2]));
        let lane = if ty.lane_bits() < i64::BITS { self.builder.ins().ireduce(ty.lane_type(), value) } else { value };
        let (elements, target) = (self.builder.ins().splat(ty, lane), self.start_of(buf, arguments[0]));
        offsets.into_iter().for_each(|offset| _ = self.builder.ins().store(unaligned(), elements, target, offset));
        true
    }

    /// Where the vectors that cover a run start, in bytes. The last may overlap the one before.
    fn vectors_over(&self, buf: Buf, length: Val) -> Option<Vec<i32>> {
        let Val::Const(length) = length else { return None };
        let bytes = usize::try_from(length).ok()?.checked_mul(self.program.buffers[buf.0].width.bytes())?;
        let last = bytes.checked_sub(Lanes::BYTES).filter(|&last| last < MOST_VECTORS * Lanes::BYTES)?;
        Some((0..last).step_by(Lanes::BYTES).chain([last]).map(|offset| offset as i32).collect())
    }

    fn start_of(&mut self, buf: Buf, index: Val) -> Value {
        let (base, displacement) = self.address(buf, index);
        self.builder.ins().iadd_imm_s(base, i64::from(displacement))
    }
}
