//! Shares the climbs among threads, and takes their levels in the order of the climbs.

use std::collections::BTreeMap;
use std::ops::ControlFlow;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};
use std::sync::mpsc::{self, Sender};
use std::thread::JoinHandle;
use std::time::Duration;

use super::climb::{self, Report};
use super::judge::Judge;
use super::{Batch, Brief, LevelMaker};
use crate::error::{Error, ErrorKind, no_memory};

/// How long `progress` may have to wait for its next call.
const TICK: Duration = Duration::from_millis(50);

/// The search gives up after this many climbs in a row have given no new level, or after those have done this much work.
const DRY_CLIMBS: usize = 100;
const DRY_WORK: usize = 20_000_000;

/// The threads are not waited for: one may be deep in a level that is no longer wanted. Each ends at its next look at this.
struct StopOnDrop(Arc<AtomicBool>);

impl Drop for StopOnDrop {
    fn drop(&mut self) {
        self.0.store(true, Relaxed);
    }
}

pub(super) fn gather(
    brief: &Arc<Brief>,
    mut progress: impl FnMut(usize, usize) -> ControlFlow<()>,
) -> Result<Batch, Error> {
    let (stop, (sender, reports)) = (StopOnDrop(Arc::default()), mpsc::channel());
    let threads = start_threads(brief, &stop.0, sender)?;
    let mut harvest = Harvest { maker: &brief.maker, batch: Batch::default(), climbs: 0, work: 0, dry: (0, 0) };
    // The latest word from each climb that is not yet taken.
    let mut waiting = BTreeMap::<usize, Report>::new();
    while !harvest.is_over() {
        if let Some(next) = waiting.first_entry().filter(|it| *it.key() == harvest.climbs && it.get().is_over) {
            harvest.take(next.remove());
            continue;
        }
        waiting.extend(reports.recv_timeout(TICK));
        // Its climb would be waited for without end.
        assert!(!threads.iter().any(JoinHandle::is_finished), "a thread that makes levels has panicked");
        let ahead = waiting.values().filter(|report| report.is_over && report.best.is_some()).count();
        let tried = waiting.values().map(|report| report.tried.levels).sum::<usize>() + harvest.batch.tried.levels;
        if progress((harvest.batch.levels.len() + ahead).min(brief.maker.count), tried).is_break() {
            waiting.extend(reports.try_iter());
            waiting.into_values().for_each(|report| harvest.take(report));
            break;
        }
    }
    let mut batch = harvest.batch;
    if let Some((mistake, _)) = batch.fault.take_if(|(error, _)| error.kind() == ErrorKind::Rules) {
        return Err(mistake);
    }
    batch.levels.sort_by_key(|level| (level.solution.len(), level.states));
    Ok(batch)
}

fn start_threads(
    brief: &Arc<Brief>,
    stop: &Arc<AtomicBool>,
    sender: Sender<(usize, Report)>,
) -> Result<Vec<JoinHandle<()>>, Error> {
    let next = Arc::new(AtomicUsize::new(0));
    let start = |_| {
        let (brief, stop, next, sender) = (Arc::clone(brief), Arc::clone(stop), Arc::clone(&next), sender.clone());
        let work = move || {
            let mut judge = Judge::new(&brief, &stop);
            while !stop.load(Relaxed) {
                let number = next.fetch_add(1, Relaxed);
                climb::climb(&brief, number, &mut judge, &|report| _ = sender.send((number, report)));
            }
        };
        std::thread::Builder::new().spawn(work).ok()
    };
    // Fewer threads make the same levels.
    let threads: Vec<_> = (0..brief.maker.jobs.max(1)).map_while(start).collect();
    if threads.is_empty() { Err(brief.rules.error(no_memory())) } else { Ok(threads) }
}

struct Harvest<'a> {
    maker: &'a LevelMaker,
    batch: Batch,
    /// The climbs that are taken, and their work.
    climbs: usize,
    work: usize,
    /// The same, since the last that gave a level.
    dry: (usize, usize),
}

impl Harvest<'_> {
    fn take(&mut self, report: Report) {
        let Batch { levels, tried, fault } = &mut self.batch;
        tried.add(&report.tried);
        *fault = fault.take().or(report.fault);
        (self.climbs, self.work) = (self.climbs + 1, self.work + report.work);
        self.dry = (self.dry.0 + 1, self.dry.1 + report.work);
        match report.best.filter(|_| levels.len() < self.maker.count) {
            Some(level) if levels.iter().any(|earlier| level.repeats(earlier)) => tried.repeats += 1,
            Some(level) => {
                levels.push(level);
                self.dry = (0, 0);
            }
            None => {}
        }
    }

    fn is_over(&self) -> bool {
        let (made, (dry_climbs, dry_work)) = (self.batch.levels.len(), self.dry);
        // Where levels have come slowly, the next is given a few times as long as one has taken.
        let patience = self.maker.scaled(DRY_WORK).max(4 * (self.work - dry_work) / made.max(1));
        let is_dry = dry_climbs > self.maker.scaled(DRY_CLIMBS) || dry_climbs > 2 && dry_work > patience;
        made >= self.maker.count || is_dry || self.batch.fault.is_some()
    }
}
