//! Names every quick way that stands beside a general one, so that tests can count it and switch it off.
#![allow(missing_docs)]

macro_rules! shortcuts {
    (fast_paths: $($path:ident),*; rewrites: $($rewrite:ident),*;) => {
        /// A fast path of `lower`, or a rewrite of `optimize`.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Shortcut {
            $($path,)* $($rewrite,)*
        }

        impl Shortcut {
            pub fn all() -> &'static [Shortcut] {
                &[$(Shortcut::$path,)* $(Shortcut::$rewrite,)*]
            }

            pub fn name(self) -> &'static str {
                [$(stringify!($path),)* $(stringify!($rewrite),)*][self as usize]
            }

            /// Whether it can be switched off.
            pub fn is_fast_path(self) -> bool {
                matches!(self, $(Shortcut::$path)|*)
            }
        }
    };
}

shortcuts! {
    fast_paths:
        // Values and loops
        WrittenOutCall, BatchedPrinting, UnrolledLoop, FusedQuery, BestNeighbour, ShortHeadings, SlicedList, ListInPlace,
        KeptValue, CloseKeys, BuiltInPlace, CountingDown, BoxedTable, GrowingTable, SharedRebuild, NestedPicks, ListInRegisters, ShortSort, KeptIndex,
        ForeseenIndex, UnindexedTable, MarkedList, IndexedList, GuardedList, JoinedRows, CallsByCell, KeptRuns,
        // Movers
        HeldMover, IndependentMoves, ClosedFormMove, SkippedLaps, RememberedSlide, NeighbourSteering, TabulatedSteering,
        CachedOrder, ClosedGaps, SolitaryKind, FieldByCell, LoneSwap, PushInLine, SkippedGaps, RankingHeap, CoverByCell,
        Coasting, SteeringByNeighbours, CountByCell, PlainStops,
        // Searches
        Waves, BitFlood, PackedLayers, LinkedRegions, LeastRegionSize, SortedCells, GoalAlone,
        // State and grids
        Stencil, ScatteringStencil, TestedBoard, TorusFrame, UndoLog, TakenBackMembers, CopiedGrid, SpeltStates, SparseLooks, PackedStates, WrittenSpots, BulkGravity, BulkRotate;
    rewrites:
        SharedCall, OutlinedPiece, ReusedValue, DroppedStore, DecidedBranch, SinglePassLoop, GuessedRange, BufferInVariables, NarrowedBuffer,
        PresizedBuffer, MergedFrameMask, ReleasedBuffer, ForgottenBuffer, StraightLoop, BranchToSelect, VectorLoop, VectorDoubt,
        VectorSieve, VectorTally, VectorGather, VectorDivision, VectorSteady, VectorModest, DivisionByProduct, HoistedArithmetic, HoistedTest,
        SplitAtWraps, ClippedLoop, VectorGate, VectorRecord, ComposedLoad, PeeledPass, TrustedCounter, ForeseenCheck, ForeseenRoom, ThreadedJump, KnownTest, JoinedTests;
}
