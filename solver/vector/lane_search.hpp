// A backtracking search in each lane. Between rounds of deductions, one pass lets some lanes guess, others go
// back, and the finished ones start on new puzzles.
//
// The stack is held in lanes too. A grid only loses candidates as guesses pile up, so one number for each
// candidate tells all the saved grids: how many of them have it.
//
//                     saved at guess 1   at guess 2   now        number
//   r1c1, digit 3            x               x         x           2
//   r1c1, digit 5            x               x                     2       restored by going back once
//   r1c1, digit 8            x                                     1       ... twice
//
// A guess is the lowest digit of a cell, which is marked with the depth. Going back strikes that digit.
//
// paths.cpp includes this file once for each instruction set, so it has no guard.

HWY_BEFORE_NAMESPACE();
namespace windoku::HWY_NAMESPACE {

/// A number below 16 in each lane.
struct LaneNumber {
  std::array<Lanes, 4> bits;

  [[nodiscard]] HWY_INLINE Lanes equals(const LaneNumber& other) const {
    return ~((bits[0] ^ other.bits[0]) | (bits[1] ^ other.bits[1]) | (bits[2] ^ other.bits[2]) |
             (bits[3] ^ other.bits[3]));
  }
  [[nodiscard]] HWY_INLINE Lanes is_zero() const { return ~(bits[0] | bits[1] | bits[2] | bits[3]); }
  [[nodiscard]] HWY_INLINE Lanes is_highest() const { return bits[0] & bits[1] & bits[2] & bits[3]; }

  HWY_INLINE void assign(Lanes where, const LaneNumber& other) {
    WINDOKU_UNROLL for (int bit = 0; bit < 4; ++bit) bits[bit] = choose(where, other.bits[bit], bits[bit]);
  }
  HWY_INLINE void count(Lanes up, Lanes down) {
    Lanes carry = up | down;
    for (Lanes& bit : bits) {
      bit ^= carry;
      carry &= bit ^ up;
    }
  }
};

/// What the lanes do next. No lane is in two of these, and the others go on deducing.
struct Turn {
  Lanes guessing{};
  Lanes returning{};
  Lanes starting{};
};

class alignas(kLaneBytes) LaneSearch {
 public:
  explicit LaneSearch(LaneQueue& queue) : queue_(queue) {}

  void run(const LanePlan& plan, const Cutoff& cutoff) {
    // A turn costs as much as two puzzles cost the vector search, however few lanes are busy.
    constexpr int kFewestBusy = kLaneCount / 6;
    // A puzzle gets between one and two such terms. A minimal Windoku takes 23 turns on average.
    constexpr int kTurnsPerTerm = 128;
    Turn turn;
    Lanes seniors{};
    for (int turns = 1; !cutoff.reached(); ++turns) {
      turn.starting = fill_idle_lanes();
      if (size_of(busy_) <= kFewestBusy) return;
      take(turn);
      strike(turn.starting);
      const Round first = grids_.deduce(plan);
      const Round second = grids_.deduce(plan);

      const Lanes sound = busy_ & ~first.broken & ~second.broken;
      const Lanes solved = sound & ~first.open;
      const Lanes stuck = sound & second.open & ~second.moved;
      const Lanes ended = (busy_ & ~sound) | solved;
      const Lanes were_busy = busy_;
      keep_solutions(solved);
      conclude(busy_ & ended & depth_.is_zero());
      busy_ &= ~(stuck & depth_.is_highest());
      seniors &= ~turn.starting;
      if (turns % kTurnsPerTerm == 0) seniors = busy_ &= ~seniors;
      for (const int lane : LaneList(were_busy & ~busy_)) queue_.take_back(*jobs_[lane].verdict);
      turn = {.guessing = busy_ & stuck, .returning = busy_ & ended};
    }
  }

 private:
  struct Saved {
    std::array<LaneNumber, kSide> grids_with;  ///< By digit.
    LaneNumber guessed_at;                     ///< 0 if the cell holds no guess.
    NineLanes clues;                           ///< Of the puzzles about to start.
  };

  HWY_INLINE Lanes fill_idle_lanes() {
    Lanes starting{};
    for (const int lane : LaneList(~busy_)) {
      const std::optional<LaneJob> job = queue_.next();
      if (!job) break;
      insert(starting, lane);
      const Grid& puzzle = *(jobs_[lane] = *job).clues;
      for (const Cell cell : puzzle.filled_cells())
        insert(saved_[cell.index()].clues[puzzle[cell]->index()], lane);
    }
    busy_ |= starting;
    return starting;
  }

  // A lane guesses in its first cell with two digits, or else in its first open one. Cleverer choices saved
  // at most a tenth of the guesses.
  HWY_NOINLINE void take(const Turn turn) {
    const LaneNumber before = depth_;
    depth_.count(turn.guessing, turn.returning);
    depth_.assign(turn.starting, {});
    const LaneNumber after = depth_;
    const Lanes replaced = turn.returning | turn.starting;
    Lanes has_two{};
    for (const Lanes lanes : grids_.has_two) has_two |= lanes;

    Lanes seeking = turn.guessing;
    for (int at = 0; at < kCellCount; ++at) {
      Saved& saved = saved_[at];
      const Lanes guessed = seeking & choose(has_two, grids_.has_two[at], grids_.is_open[at]);
      const Lanes denied = turn.returning & saved.guessed_at.equals(before);
      seeking &= ~guessed;
      saved.guessed_at.assign(denied | turn.starting, {});
      saved.guessed_at.assign(guessed, after);
      grids_.is_open[at] |= replaced;

      Lanes blank = turn.starting;
      WINDOKU_UNROLL for (const Lanes clue : saved.clues) blank &= ~clue;
      Lanes has_lower{};
      WINDOKU_UNROLL for (int digit = 0; digit < kSide; ++digit) {
        Lanes& candidate = grids_.candidates[digit][at];
        const Lanes kept =
            (candidate & ~replaced) | (turn.returning & saved.grids_with[digit].equals(before));
        saved.grids_with[digit].assign((kept & (turn.guessing | turn.returning)) | turn.starting, after);
        candidate = (kept & ~choose(has_lower, guessed, denied)) | blank | saved.clues[digit];
        saved.clues[digit] = Lanes{};
        has_lower |= kept;
      }
    }
  }

  HWY_INLINE void strike(Lanes starting) {
    for (const int lane : LaneList(starting)) {
      if (const std::optional<Placement> struck = jobs_[lane].struck)
        erase(grids_.candidates[struck->digit.index()][struck->cell.index()], lane);
    }
  }

  HWY_INLINE void keep_solutions(Lanes solved) {
    if (size_of(solved) != 0) digits_.take(grids_);
    Lanes ambiguous{};
    for (const int lane : LaneList(solved)) {
      Verdict& verdict = *jobs_[lane].verdict;
      digits_.read(lane, verdict.solution ? verdict.second_solution.emplace() : verdict.solution.emplace());
      if (!verdict.second_solution) continue;
      verdict.status = Status::multiple;
      insert(ambiguous, lane);
    }
    busy_ &= ~ambiguous;
  }

  // The only way to `unique` and `none`: a search with no guess left to take back.
  HWY_INLINE void conclude(Lanes exhausted) {
    for (const int lane : LaneList(exhausted))
      jobs_[lane].verdict->status = jobs_[lane].verdict->solution ? Status::unique : Status::none;
    busy_ &= ~exhausted;
  }

  LaneGrids grids_{};
  LaneDigits digits_{};
  std::array<Saved, kCellCount> saved_{};
  LaneNumber depth_{};
  Lanes busy_{};
  std::array<LaneJob, kLaneCount> jobs_;
  LaneQueue& queue_;
};

inline void solve_in_lanes(const LanePlan& plan, LaneQueue& queue, const Cutoff& cutoff) {
  std::make_unique<LaneSearch>(queue)->run(plan, cutoff);
}

}  // namespace windoku::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
