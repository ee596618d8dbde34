// A set of digits in cells.
#pragma once

#include <algorithm>
#include <array>
#include <vector>

#include "windoku/puzzle/sets.hpp"

namespace windoku {

class CandidateSet {
 public:
  CandidateSet() = default;
  CandidateSet(CellSet cells, DigitSet digits) { insert(cells, digits); }

  [[nodiscard]] CellSet places(Digit digit) const { return places_[digit.index()]; }
  [[nodiscard]] DigitSet digits(Cell cell) const {
    DigitSet members;
    for (const Digit digit : kDigits) {
      if (places(digit).contains(cell)) members.insert(digit);
    }
    return members;
  }
  [[nodiscard]] bool contains(Placement member) const { return places(member.digit).contains(member.cell); }
  [[nodiscard]] bool empty() const {
    CellSet any;
    for (const CellSet cells : places_) any |= cells;
    return any.empty();
  }
  [[nodiscard]] int size() const {
    int members = 0;
    for (const CellSet cells : places_) members += cells.empty() ? 0 : cells.size();
    return members;
  }
  /// By digit, then by cell.
  [[nodiscard]] std::vector<Placement> list() const {
    std::vector<Placement> members;
    for (const Digit digit : kDigits) {
      for (const Cell cell : places(digit)) members.push_back({cell, digit});
    }
    return members;
  }

  void insert(Placement member) { places_[member.digit.index()].insert(member.cell); }
  void insert(CellSet cells, DigitSet digits) {
    for (const Digit digit : digits) places_[digit.index()] |= cells;
  }
  CandidateSet& operator|=(const CandidateSet& other) {
    for (const Digit digit : kDigits) places_[digit.index()] |= other.places(digit);
    return *this;
  }
  CandidateSet& operator&=(const CandidateSet& other) {
    for (const Digit digit : kDigits) places_[digit.index()] &= other.places(digit);
    return *this;
  }

  bool operator==(const CandidateSet&) const = default;

 private:
  std::array<CellSet, kSide> places_;
};

}  // namespace windoku
