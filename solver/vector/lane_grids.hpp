// The candidates of many puzzles, one puzzle in each bit of a vector. That bit is the puzzle's lane:
//
//                    lane 0   lane 1   lane 2        lane 255
//                  +--------+--------+--------+- ~ -+--------+
//   1 in r1c1?     |   1    |   0    |   1    |     |   1    |
//   1 in r1c2?     |   0    |   0    |   1    |     |   1    |      729 vectors
//     ...          |        |        |        |     |        |
//   9 in r9c9?     |   1    |   1    |   0    |     |   0    |
//                  +--------+--------+--------+- ~ -+--------+
//
// So each deduction is a few ANDs and ORs for all the puzzles, with no branch.
//
// paths.cpp includes this file once for each instruction set, so it has no guard.

HWY_BEFORE_NAMESPACE();
namespace windoku::HWY_NAMESPACE {

// With 256 lanes the candidates fit the first cache, and 512 measured a fifth slower. Highway's portable
// vector can be a single word, which is why the operators are the compiler's.
constexpr std::size_t kLaneBytes = std::clamp<std::size_t>(HWY_LANES(std::uint8_t), 16, 32);
constexpr int kLaneCount = 8 * kLaneBytes;
constexpr int kLaneWords = kLaneCount / 64;

/// A set of lanes, or equally one bit of each puzzle.
using Lanes = std::uint64_t __attribute__((vector_size(kLaneBytes)));

HWY_INLINE Lanes choose(Lanes where, Lanes then, Lanes otherwise) {
  return (where & then) | (~where & otherwise);
}

HWY_INLINE std::uint8_t& byte_with(Lanes& lanes, unsigned lane) {
  return reinterpret_cast<std::uint8_t*>(&lanes)[lane / 8];
}
HWY_INLINE void insert(Lanes& lanes, unsigned lane) { byte_with(lanes, lane) |= 1U << lane % 8; }
HWY_INLINE void erase(Lanes& lanes, unsigned lane) { byte_with(lanes, lane) &= ~(1U << lane % 8); }

HWY_INLINE int size_of(Lanes lanes) {
  int size = 0;
  for (int word = 0; word < kLaneWords; ++word) size += std::popcount(lanes[word]);
  return size;
}

/// The members of a set of lanes, for a loop.
class LaneList {
 public:
  HWY_INLINE explicit LaneList(Lanes lanes) {
    for (int word = 0; word < kLaneWords; ++word) {
      for (std::uint64_t bits = lanes[word]; bits != 0; bits &= bits - 1)
        members_[size_++] = 64 * word + std::countr_zero(bits);
    }
  }
  [[nodiscard]] const int* begin() const { return members_.data(); }
  [[nodiscard]] const int* end() const { return members_.data() + size_; }

 private:
  std::array<int, kLaneCount> members_;
  std::size_t size_ = 0;
};

/// Counts up to three in each lane.
struct LaneCounter {
  Lanes once{};
  Lanes twice{};
  Lanes thrice{};

  HWY_INLINE void add(Lanes lanes) {
    thrice |= twice & lanes;
    twice |= once & lanes;
    once |= lanes;
  }
};

using LanesByCell = std::array<Lanes, kCellCount>;
using NineLanes = std::array<Lanes, kSide>;

/// What a round of deductions came to.
struct Round {
  Lanes broken{};
  Lanes open{};   ///< Some cell has several digits.
  Lanes moved{};  ///< Some cell has come down to one.
};

struct alignas(kLaneBytes) LaneGrids {
  std::array<LanesByCell, kSide> candidates;  ///< By digit.
  LanesByCell is_open;                        ///< The cell has several digits, or is not known not to.
  LanesByCell has_two;

  /// A full grid comes through unbroken only if each house holds each digit.
  HWY_NOINLINE Round deduce(const LanePlan& plan) {
    for (LanesByCell& places : candidates) {
      for (const Band& band : plan.bands) lock_candidates(band, places);
    }
    Round round;
    for (const NineCells& house : plan.houses) place_singles(house, round);
    return round;
  }

 private:
  // A digit takes three of a band's nine triads, no two in a line or a house. So a triad can hold it only if
  // the other four allow one of their two diagonals. That is all there is to locked candidates.
  //
  //   +-----+-----+-----+
  //   |  ?  |     |     |
  //   |     |  a  |  b  |        ? needs a and d, or b and c
  //   |     |  c  |  d  |
  //   +-----+-----+-----+
  static HWY_INLINE void lock_candidates(const Band band, LanesByCell& places) {
    std::array<std::array<Lanes, 3>, 3> triads{};
    WINDOKU_UNROLL for (int line = 0; line < 3; ++line) {
      WINDOKU_UNROLL for (int at = 0; at < kSide; ++at) triads[line][at / 3] |=
          places[band.lines[line] + band.places[at]];
    }
    WINDOKU_UNROLL for (int line = 0; line < 3; ++line) {
      const auto& next = triads[(line + 1) % 3];
      const auto& last = triads[(line + 2) % 3];
      WINDOKU_UNROLL for (int at = 0; at < kSide; ++at) {
        const int one = (at / 3 + 1) % 3;
        const int other = (at / 3 + 2) % 3;
        places[band.lines[line] + band.places[at]] &= (next[one] & last[other]) | (next[other] & last[one]);
      }
    }
  }

  HWY_INLINE void place_singles(const NineCells house, Round& round) {
    NineLanes has_choice;  // the digit has several cells
    WINDOKU_UNROLL for (int digit = 0; digit < kSide; ++digit) {
      LaneCounter cells;
      WINDOKU_UNROLL for (const Cell cell : house) cells.add(candidates[digit][cell.index()]);
      round.broken |= ~cells.once;
      has_choice[digit] = cells.twice;
    }
    NineLanes is_placed{};
    for (const Cell cell : house) {
      const int at = cell.index();
      Lanes is_claimed{};  // by a hidden single
      WINDOKU_UNROLL for (int digit = 0; digit < kSide; ++digit) is_claimed |=
          candidates[digit][at] & ~has_choice[digit];
      LaneCounter digits;
      WINDOKU_UNROLL for (int digit = 0; digit < kSide; ++digit)
          digits.add(candidates[digit][at] &= ~(is_claimed & has_choice[digit]));
      WINDOKU_UNROLL for (int digit = 0; digit < kSide; ++digit) is_placed[digit] |=
          candidates[digit][at] & ~digits.twice;
      round.broken |= ~digits.once | (is_claimed & digits.twice);
      round.open |= digits.twice;
      round.moved |= is_open[at] & ~digits.twice;
      is_open[at] = digits.twice;
      has_two[at] = digits.twice & ~digits.thrice;
    }
    for (const Cell cell : house) {
      WINDOKU_UNROLL for (int digit = 0; digit < kSide; ++digit) candidates[digit][cell.index()] &=
          ~(is_placed[digit] & is_open[cell.index()]);
    }
  }
};

/// The full grids among the lanes, with each digit's four bits side by side so that one byte gives it.
class alignas(kLaneBytes) LaneDigits {
 public:
  HWY_NOINLINE void take(const LaneGrids& grids) {
    for (int at = 0; at < kCellCount; ++at) {
      std::array<Lanes, 4> planes{};
      WINDOKU_UNROLL for (const Digit digit : kDigits) {
        WINDOKU_UNROLL for (int bit = 0; bit < 4; ++bit) planes[bit] |=
            (digit.value() >> bit & 1) != 0 ? grids.candidates[digit.index()][at] : Lanes{};
      }
      WINDOKU_UNROLL for (int quarter = 0; quarter < 4; ++quarter) {
        Lanes nibbles{};
        WINDOKU_UNROLL for (int bit = 0; bit < 4; ++bit) nibbles |=
            (planes[bit] >> quarter & 0x1111111111111111) << bit;
        std::memcpy(nibbles_[at][quarter].data(), &nibbles, kLaneBytes);
      }
    }
  }

  void read(int lane, Grid& grid) const {
    for (const Cell cell : kCells)
      grid.place(cell, Digit(nibbles_[cell.index()][lane % 4][lane / 8] >> (lane & 4) & 15));
  }

 private:
  // Nibble n of quarter q is the digit of lane 4n + q.
  std::array<std::array<std::array<std::uint8_t, kLaneBytes>, 4>, kCellCount> nibbles_;
};

}  // namespace windoku::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
