//! The native back end: IR to machine code through Cranelift, which nothing outside this module knows about.
//!
//! All of the crate's `unsafe` is in this file. The generated code does not check its accesses: that they are in bounds
//! is a promise of `lower` and `optimize`, which the tests hold them to by running the same programs under `eval`.
#![allow(unsafe_code)]

mod address;
mod control;
mod define;
mod lanes;
mod layout;
mod scalar;
mod short_runs;
mod translate;
mod vector;

use std::panic::{AssertUnwindSafe, catch_unwind};

use cranelift_codegen::ir::types;
use cranelift_codegen::settings::{self, Configurable};
use cranelift_jit::{JITBuilder, JITModule};
use cranelift_module::default_libcall_names;
#[cfg(target_os = "linux")]
use rustix::mm::{Advice, madvise};

use self::layout::Layout;
use self::translate::Whole;
use crate::ints::{Ints, with_vec};
use crate::ir::{Buf, Failure, Host, Program};
use crate::runtime::{Limits, MAPPED_BYTES, Machine, Setup, Stop, is_address_space_free};

/// Generated code works through one table of words. It starts with these, then has each buffer's address and length, and
/// then the values of the `Layout`.
const SESSION: usize = 0;
/// A request's answer, or `STOPPED`.
const ANSWER: usize = 1;
/// The table's own address, which code loads to have it in a register.
const ITSELF: usize = 2;
/// The address of the byte that says how late the run is.
const LATENESS: usize = 3;
const ARGUMENTS: usize = 4;
const MOST_ARGUMENTS: usize = 8;
const BUFFERS: usize = ARGUMENTS + MOST_ARGUMENTS;

/// No request has this answer.
const STOPPED: i64 = i64::MIN;

/// What a function gives if it has not failed: it has come to its end, or the runtime has stopped it.
const RETURNED: i64 = -1;
const INTERRUPTED: i64 = -2;

/// Something that generated code asks for, by its number, with so many arguments.
enum Request {
    Host(Host, usize),
    Grow(Buf),
    /// Not a call: the code returns this request's number.
    Fail(Failure, usize),
}

/// After this many compilations of one program, its buffers are not expected to stay put from case to case.
const MOST_ANCHORINGS: usize = 3;

/// The machine code for one program, compiled when it first runs and again if its buffers have moved.
pub(crate) struct Native {
    /// The code holds its address, and reaches the buffers that are near by their distance from it.
    table: Vec<i64>,
    layout: Layout,
    code: Option<Code>,
    compilations: usize,
}

/// Why there is no machine code: an unknown processor, no executable memory, or a fault.
pub(crate) type Refusal = Box<dyn std::error::Error>;

/// The address that the code holds as a constant for each buffer, if it does.
type Anchors = Vec<Option<i64>>;

struct Code {
    /// Owns the memory that `entry` points into; none only while it is being freed.
    module: Option<JITModule>,
    entry: unsafe extern "C" fn() -> i64,
    requests: Vec<Request>,
    anchors: Anchors,
}

struct Session<'s, 'm, 'o, 'w> {
    machine: &'s mut Machine<'m, 'o, 'w>,
    requests: &'s [Request],
    stop: Option<Stop>,
}

impl Native {
    pub fn new(program: &Program) -> Self {
        let (mut table, layout) = (Vec::new(), Layout::of(program));
        if is_address_space_free() {
            // Only its speed depends on this room, which puts it among the buffers.
            let _ = table.try_reserve_exact(MAPPED_BYTES / size_of::<i64>());
        }
        table.resize(layout.words, 0);
        table[ITSELF] = table.as_mut_ptr().expose_provenance() as i64;
        Native { table, layout, code: None, compilations: 0 }
    }

    /// Runs the program that the machine was loaded with. The outer error is why it cannot be compiled.
    pub fn run(
        &mut self,
        program: &Program,
        setup: &Setup,
        machine: &mut Machine,
    ) -> Result<Result<(), Stop>, Refusal> {
        let mut anchor = |buf| machine.is_anchored(setup, Buf(buf)).then(|| describe(machine, Buf(buf))[0]);
        let still_holds = |code: &Code| (0..).zip(&code.anchors).all(|(buf, old)| old.is_none() || *old == anchor(buf));
        if !self.code.as_ref().is_some_and(still_holds) && self.compilations <= MOST_ANCHORINGS {
            let may_anchor = self.compilations < MOST_ANCHORINGS;
            let anchors = (0..program.buffers.len()).map(|buf| anchor(buf).filter(|_| may_anchor)).collect();
            self.compilations += 1;
            self.code = None;
            let compiled = catch_unwind(AssertUnwindSafe(|| {
                Code::compile(program, &self.layout, self.table[ITSELF], anchors, machine.limits)
            }));
            debug_assert!(compiled.is_ok(), "the evaluator would hide this fault from a test");
            self.code = Some(compiled.map_err(|_| "the code generator has a fault")??);
        }
        self.table[self.layout.first_value..].fill(0);
        Ok(self.code.as_ref().ok_or("it has failed before")?.run(&mut self.table, machine))
    }
}

impl Code {
    fn compile(
        program: &Program,
        layout: &Layout,
        table: i64,
        anchors: Anchors,
        limits: &Limits,
    ) -> Result<Code, Refusal> {
        let mut flags = settings::builder();
        // `optimize` has done what Cranelift's own optimiser would, which would double the time to compile.
        let verifies = if cfg!(debug_assertions) { "true" } else { "false" };
        for (name, value) in [("opt_level", "none"), ("enable_verifier", verifies), ("unwind_info", "false")] {
            flags.set(name, value)?;
        }
        let isa = cranelift_native::builder()?.finish(settings::Flags::new(flags))?;
        if isa.pointer_type() != types::I64 {
            return Err("it needs a 64-bit processor".into());
        }
        let mut module = JITModule::new(JITBuilder::with_isa(isa, default_libcall_names()));
        let mut whole = Whole { program, layout, regs: vec![None; program.regs], requests: Vec::new() };
        let address = match define::define(&mut module, &mut whole, (table, &anchors), limits) {
            Ok(address) => address,
            Err(refusal) => {
                // SAFETY: none of the module's code has run, and no pointer into it is kept.
                unsafe { module.free_memory() };
                return Err(refusal);
            }
        };
        // SAFETY: `define` gave the function at this address this signature, in the host's C calling convention.
        let entry = unsafe { std::mem::transmute::<*const u8, unsafe extern "C" fn() -> i64>(address) };
        Ok(Code { module: Some(module), entry, requests: whole.requests, anchors })
    }

    /// The machine has been loaded with the program that this was compiled from, and the table is the one it was for.
    fn run(&self, table: &mut [i64], machine: &mut Machine) -> Result<(), Stop> {
        assert_eq!(machine.buffers.len(), self.anchors.len());
        for buf in 0..self.anchors.len() {
            // They make a large buffer cheaper to touch for the first time and to jump around in.
            #[cfg(target_os = "linux")]
            advise_huge_pages(&mut machine.buffers[buf], Advice::LinuxHugepage);
            table[BUFFERS + 2 * buf..][..2].copy_from_slice(&describe(machine, Buf(buf)));
        }
        table[LATENESS] = machine.limits.lateness().as_ptr().expose_provenance() as i64;
        let mut session = Session { machine, requests: &self.requests, stop: None };
        table[SESSION] = (&raw mut session).expose_provenance() as i64;
        table[ITSELF] = table.as_mut_ptr().expose_provenance() as i64;
        // SAFETY: the table has the layout that the code was generated for, and describes buffers of the widths and
        // first lengths that its program asked for. The anchored ones are where the code has them, as the caller
        // checked, and have the room to grow there. The session outlives the call and is not touched during it.
        let outcome = unsafe { (self.entry)() };
        match (session.stop, usize::try_from(outcome).map(|request| &self.requests[request])) {
            (Some(stop), _) => Err(stop),
            (None, Ok(Request::Fail(failure, count))) => {
                Err(Stop::Failed(*failure, table[ARGUMENTS..][..*count].to_vec()))
            }
            (None, _) => Ok(()),
        }
    }
}

impl Drop for Code {
    fn drop(&mut self) {
        if let Some(module) = self.module.take() {
            // SAFETY: `run` borrows `self`, so the code is not running, and `entry` goes with it.
            unsafe { module.free_memory() };
        }
    }
}

fn describe(machine: &mut Machine, buf: Buf) -> [i64; 2] {
    with_vec!(&mut machine.buffers[buf.0], vec => [vec.as_mut_ptr().expose_provenance() as i64, vec.len() as i64])
}

/// Gives advice on the huge pages that lie wholly within a buffer's elements.
#[cfg(target_os = "linux")]
fn advise_huge_pages(ints: &mut Ints, advice: Advice) {
    const HUGE_PAGE: usize = 2 << 20;
    let bytes: &mut [u8] = with_vec!(ints, vec => bytemuck::cast_slice_mut(vec));
    let skipped = bytes.as_ptr().addr().wrapping_neg() % HUGE_PAGE;
    if let Some(pages) = bytes.get_mut(skipped..).filter(|pages| pages.len() >= HUGE_PAGE) {
        // SAFETY: the range is inside the slice, and the advice at most turns its integers to zeros. Failure does no harm.
        let _ = unsafe { madvise(pages.as_mut_ptr().cast(), pages.len() / HUGE_PAGE * HUGE_PAGE, advice) };
    }
}

/// Asks for huge pages for a buffer that will grow into its room. The advice covers its whole mapping, which can then still be resized.
pub(crate) fn advise_huge_room(ints: &mut Ints) {
    #[cfg(target_os = "linux")]
    with_vec!(ints, vec => {
        let before = vec.as_ptr().addr() % rustix::param::page_size();
        let (start, length) = (vec.as_mut_ptr().wrapping_byte_sub(before), before + size_of_val(&vec[..]));
        let length = length + size_of_val(vec.spare_capacity_mut());
        // SAFETY: the range is the pages that hold the vector, and this advice changes no contents.
        let _ = unsafe { madvise(start.cast(), length, Advice::LinuxHugepage) };
    });
}

/// The one way from generated code into Rust.
///
/// # Safety
/// `table` is the table of a call to `Code::run` that is under way, and `request` one of that code's requests.
unsafe extern "C" fn serve(table: *mut i64, request: usize) {
    // SAFETY: `run` put a pointer to its live session in the table. Generated code is suspended while this runs, so
    // nothing else is using either, and the table has every word that the slice and the writes below cover.
    let (session, arguments) = unsafe {
        let session = std::ptr::with_exposed_provenance_mut::<Session>(table.add(SESSION).read() as usize);
        (&mut *session, std::slice::from_raw_parts(table.add(ARGUMENTS), MOST_ARGUMENTS))
    };
    let machine = &mut *session.machine;
    // SAFETY: as above; each of the machine's buffers has two words in the table.
    let refresh = |machine: &mut Machine, buf: Buf| unsafe {
        table.add(BUFFERS + 2 * buf.0).cast::<[i64; 2]>().write(describe(machine, buf));
    };
    let answer = match &session.requests[request] {
        // The code knows the buffers' addresses and lengths, so those stay as they are.
        #[cfg_attr(not(target_os = "linux"), allow(unused_variables))]
        Request::Host(Host::Forget(bufs), _) => {
            #[cfg(target_os = "linux")]
            bufs.iter().for_each(|buf| advise_huge_pages(&mut machine.buffers[buf.0], Advice::LinuxDontNeed));
            Ok(0)
        }
        Request::Host(host, count) => {
            let answer = machine.call(host, &arguments[..*count]);
            if let signature = host.signature()
                && signature.moves_buffers
            {
                signature.writes().for_each(|buf| refresh(machine, buf));
            }
            answer
        }
        Request::Grow(buf) => machine.grow(*buf, arguments[0]).map(|()| refresh(machine, *buf)).map(|()| 0),
        Request::Fail(..) => Ok(0),
    };
    let answer = answer.unwrap_or_else(|stop| {
        session.stop = Some(stop);
        STOPPED
    });
    // SAFETY: as above.
    unsafe { table.add(ANSWER).write(answer) };
}
