//! Carries out each `ir::Host` request.

use std::ops::Range;
use std::sync::atomic::Ordering::Relaxed;

use super::buffers::lengthen;
use super::sort::Sorting;
use super::{Budget, Machine, Stop};
use crate::input::Framed;
use crate::ints::{Element, Ints, convert, with_vec};
use crate::ir::{Buf, Host, Note, Style};

/// How many values are formatted between checks on the output buffer.
const WRITE_CHUNK: usize = 4096;

fn run_of(ints: &Ints, start: i64, length: i64) -> Result<Range<usize>, Stop> {
    // An empty list of a recursive call may start past all that its buffer has.
    if length == 0 {
        return Ok(0..0);
    }
    let run = start as usize..(start as usize).wrapping_add(length as usize);
    if start < 0 || length < 0 || run.end > ints.len() {
        return Err(Stop::Miscompiled(format!("{length} elements from {start} of {}", ints.len())));
    }
    Ok(run)
}

impl Machine<'_, '_, '_> {
    #[inline]
    pub fn call(&mut self, host: &Host, arguments: &[i64]) -> Result<i64, Stop> {
        let (style, end) = match host {
            Host::Write(style, end) => (style, end),
            Host::Clock(level) => return Ok(self.limits.is(*level).into()),
            Host::Expand(search, exchange) => {
                return self.expand(*search, exchange, arguments[0] as usize).map(i64::from);
            }
            _ => return self.call_in_bulk(host, arguments),
        };
        self.output.write(*style, arguments[0]);
        end.iter().for_each(|&end| self.output.write_char(end));
        self.drain_output().map(|()| 0)
    }

    #[inline(never)]
    fn call_in_bulk(&mut self, host: &Host, arguments: &[i64]) -> Result<i64, Stop> {
        // Output that is due, and the frame of a failure, are not cut short.
        if host.signature().is_storing() {
            self.limits.check_time()?;
        }
        match host {
            Host::Copy { to, from } => self.copy(*to, arguments[0], *from, arguments[1], arguments[2])?,
            Host::FourTaken(buf) => {
                let (held, mut bits) = (&self.buffers[buf.0], 0);
                for (bit, at) in run_of(held, arguments[0], 4)?.enumerate() {
                    bits |= i64::from(held.get(at) != Some(0)) << bit;
                }
                return Ok(bits);
            }
            // Any later use is then out of bounds, which `eval` reports. Machine code gives the pages back.
            Host::Forget(bufs) => bufs.iter().for_each(|buf| with_vec!(&mut self.buffers[buf.0], vec => vec.clear())),
            Host::Swap(a, b) => self.buffers.swap(a.0, b.0),
            Host::Fill(buf) => {
                let run = run_of(&self.buffers[buf.0], arguments[0], arguments[1])?;
                with_vec!(&mut self.buffers[buf.0], vec => vec[run].fill(Element::truncate(arguments[2])));
            }
            Host::Sort { order, keys } => self.sort(*order, keys, arguments[0])?,
            Host::Fall(grid) => self.fall(*grid, [arguments[0], arguments[1]], arguments[2], arguments[3])?,
            Host::Rotate(grid) => self.rotate(*grid, arguments[0] as usize, arguments[1] as usize)?,
            Host::WriteText(text) => {
                self.output.write_text(text);
                self.drain_output()?;
            }
            Host::WriteRun(style, buf) => self.write_run(*style, *buf, arguments[0], arguments[1])?,
            Host::WriteEach { numbers, ends } => self.write_each(*numbers, *ends, arguments[0])?,
            Host::Capture => self.output.capture(),
            Host::TakeText(buf) => {
                let text = self.output.take_captured();
                let length = text.chars().count() as i64;
                self.make_room(*buf, length)?;
                with_vec!(&mut self.buffers[buf.0], vec => {
                    vec.iter_mut().zip(text.chars()).for_each(|(element, ch)| *element = Element::truncate(ch as i64));
                });
                return Ok(length);
            }
            Host::FeedGrid(buf) => with_vec!(&self.buffers[buf.0], vec => {
                let rows = (0..self.rows).map(|row| &vec[Framed(self.rows, self.cols).index(row, 0)..][..self.cols]);
                self.interner.feed(rows.map(bytemuck::cast_slice));
            }),
            Host::Intern { set, key } => {
                let key = &self.buffers[key.0];
                let run = run_of(key, arguments.get(1).copied().unwrap_or(0), arguments[0])?;
                return with_vec!(key, vec => self.interner.intern(*set, bytemuck::cast_slice(&vec[run]), &mut self.budget));
            }
            Host::Recall { set, key } => {
                let (key, run) = (&self.buffers[key.0], run_of(&self.buffers[key.0], 0, arguments[0])?);
                return Ok(with_vec!(key, vec => self.interner.recall(*set, bytemuck::cast_slice(&vec[run]))));
            }
            Host::Enqueue(queue, entries) => {
                let run = run_of(&self.buffers[entries.0], 0, arguments[0])?;
                let grown = with_vec!(&self.buffers[entries.0], vec => self.frontiers[*queue].push_all(vec[run].as_chunks().0))?;
                self.budget.charge(grown)?;
            }
            Host::Dequeue(queue, cheapest) => {
                let count = with_vec!(&mut self.buffers[cheapest.0], vec => self.frontiers[*queue].pop_cheapest(vec));
                return Ok(count as i64);
            }
            Host::ClearSet(set) => self.interner.clear(*set, &mut self.budget),
            Host::ClearQueue(queue) => {
                if self.frontiers.len() <= *queue {
                    self.frontiers.resize_with(queue + 1, Default::default);
                }
                self.frontiers[*queue].clear();
            }
            Host::Explore { search, order, columns } => {
                return Ok(self.explore(*search, *order, *columns, arguments[0]).into());
            }
            Host::Blame(span) => self.blamed = *span,
            Host::BlameMemory(buf) => self.memory_blame = Some(*buf),
            Host::Mark(gauge) => gauge.store(arguments[0] as u32, Relaxed),
            Host::Marked(gauge) => return Ok(gauge.load(Relaxed).into()),
            Host::Count(tally, path) => tally.add(*path),
            Host::Note(Note::Result) => self.results.push(arguments[0]),
            Host::Note(Note::Failed(failure)) => {
                self.pending = Some((Stop::Failed(*failure, arguments.to_vec()), self.output.take_captured()));
                self.watcher.iter_mut().for_each(|watcher| watcher.has_failed = true);
            }
            Host::Note(note) => {
                let Some(watcher) = &mut self.watcher else { return Ok(0) };
                return watcher.note(note, arguments, &self.buffers, self.output, self.budget);
            }
            Host::Write(..) | Host::Clock(_) | Host::Expand(..) => return self.call(host, arguments),
        }
        Ok(0)
    }

    #[inline]
    fn drain_output(&mut self) -> Result<(), Stop> {
        // Only a text that is being built can stay in the buffer, and each of its bytes will take up to eight.
        let kept = self.output.drain()?;
        if kept > 1 << 17 && kept.saturating_mul(8) > self.limits.memory { Err(Stop::OverMemoryLimit) } else { Ok(()) }
    }

    pub fn make_room(&mut self, buf: Buf, length: i64) -> Result<(), Stop> {
        if length > self.buffers[buf.0].len() as i64 { self.grow(buf, length) } else { Ok(()) }
    }

    fn copy(&mut self, to: Buf, to_start: i64, from: Buf, from_start: i64, length: i64) -> Result<(), Stop> {
        let [to, from] =
            self.buffers.get_disjoint_mut([to.0, from.0]).map_err(|error| Stop::Miscompiled(error.to_string()))?;
        let (target, source) = (run_of(to, to_start, length)?, run_of(from, from_start, length)?);
        with_vec!(to, to => with_vec!(from, from => convert(&mut to[target], &from[source])));
        Ok(())
    }

    fn sort(&mut self, order: Buf, keys: &[Buf], length: i64) -> Result<(), Stop> {
        self.make_room(order, length)?;
        let mut target = std::mem::take(&mut self.buffers[order.0]);
        let (keys, length) = (keys.iter().map(|key| &self.buffers[key.0]).collect::<Vec<_>>(), length as usize);
        let (sorting, mut spare) = (Sorting::new(&keys, length), Ints::zeros(target.width(), 0)?);
        if sorting.needs_spare() {
            // It is given back at once, so it only has to fit.
            Budget { left: self.budget.left }.charge(length * target.width().bytes())?;
            lengthen(&mut spare, length, self.advice)?;
        }
        with_vec!(&mut target, order => with_vec!(&mut spare, spare => {
            sorting.run(&mut order[..length], bytemuck::cast_slice_mut(spare), self.limits)
        }))?;
        self.buffers[order.0] = target;
        Ok(())
    }

    fn write_each(&mut self, numbers: Buf, ends: Buf, length: i64) -> Result<(), Stop> {
        let (numbers, ends) = (&self.buffers[numbers.0], &self.buffers[ends.0]);
        let run = run_of(numbers, 0, length).and(run_of(ends, 0, length))?;
        let bytes = self.spare.room::<i8>(run.len(), &mut Budget { left: usize::MAX })?;
        with_vec!(ends, ends => convert(bytes, &ends[run.clone()]));
        with_vec!(numbers, numbers => self.output.write_each(&numbers[run], bytemuck::cast_slice(bytes)));
        self.drain_output()
    }

    fn write_run(&mut self, style: Style, buf: Buf, start: i64, length: i64) -> Result<(), Stop> {
        let run = run_of(&self.buffers[buf.0], start, length)?;
        let Some(last) = run.clone().last() else { return Ok(()) };
        for first in (run.start..last).step_by(WRITE_CHUNK) {
            self.limits.check_time()?;
            with_vec!(&self.buffers[buf.0], vec => self.output.write_all(style, &vec[first..last.min(first + WRITE_CHUNK)]));
            self.drain_output()?;
        }
        self.output.write(style, self.buffers[buf.0].get(last).unwrap_or_default());
        self.drain_output()
    }
}
