// Sets of cells and of digits, one bit a member.
#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <type_traits>

#include "windoku/puzzle/cell.hpp"

namespace windoku {

/// A value type with the usual set operators (`-` is difference). A `for` loop visits members in ascending
/// order.
template <typename Member, typename Bits, int Capacity>
class BitSet {
 public:
  class Iterator {
   public:
    using value_type = Member;
    using difference_type = std::ptrdiff_t;

    constexpr Iterator() = default;
    constexpr explicit Iterator(Bits rest) : rest_(rest) {}
    constexpr Member operator*() const { return from_bits(rest_).first(); }
    constexpr Iterator& operator++() {
      rest_ &= rest_ - 1;
      return *this;
    }
    constexpr Iterator operator++(int) {
      const Iterator before = *this;
      ++*this;
      return before;
    }
    constexpr bool operator==(const Iterator&) const = default;

   private:
    Bits rest_ = 0;
  };

  constexpr BitSet() = default;
  constexpr BitSet(std::initializer_list<Member> members) {
    for (const Member member : members) insert(member);
  }
  static constexpr BitSet all() { return from_bits((Bits{1} << Capacity) - 1); }
  /// Bit i stands for the member whose `index()` is i. Requires no bit beyond the last member.
  static constexpr BitSet from_bits(Bits bits) {
    BitSet set;
    set.bits_ = bits;
    return set;
  }

  [[nodiscard]] constexpr Bits bits() const { return bits_; }
  [[nodiscard]] constexpr bool empty() const { return bits_ == 0; }
  [[nodiscard]] constexpr int size() const { return ones_in(low()) + ones_in(high()); }
  /// In one comparison, since a branch on `empty()` would often be mispredicted.
  [[nodiscard]] constexpr bool is_single() const {
    const Bits below = bits_ - 1;
    return below < (bits_ ^ below);
  }
  [[nodiscard]] constexpr bool contains(Member member) const { return (bits_ & bit(member)) != 0; }
  [[nodiscard]] constexpr bool includes(BitSet other) const { return (other - *this).empty(); }
  [[nodiscard]] constexpr bool meets(BitSet other) const { return (bits_ & other.bits_) != 0; }
  /// The lowest member. Requires one.
  [[nodiscard]] constexpr Member first() const {
    const int index = low() != 0 ? std::countr_zero(low()) : 64 + std::countr_zero(high());
    return Member(std::is_same_v<Member, Digit> ? index + 1 : index);
  }

  constexpr void insert(Member member) { bits_ |= bit(member); }
  constexpr void erase(Member member) { bits_ &= ~bit(member); }

  [[nodiscard]] constexpr Iterator begin() const { return Iterator(bits_); }
  [[nodiscard]] constexpr Iterator end() const { return Iterator(); }

  constexpr BitSet operator&(BitSet other) const { return from_bits(bits_ & other.bits_); }
  constexpr BitSet operator|(BitSet other) const { return from_bits(bits_ | other.bits_); }
  constexpr BitSet operator-(BitSet other) const { return from_bits(bits_ & ~other.bits_); }
  constexpr BitSet operator~() const { return all() - *this; }
  constexpr BitSet& operator&=(BitSet other) { return *this = *this & other; }
  constexpr BitSet& operator|=(BitSet other) { return *this = *this | other; }
  constexpr BitSet& operator-=(BitSet other) { return *this = *this - other; }
  constexpr bool operator==(const BitSet&) const = default;

 private:
  static constexpr Bits bit(Member member) { return Bits{1} << member.index(); }
  // On plain x86-64 std::popcount is a library call. Where there is an instruction, compilers turn this into
  // it.
  static constexpr int ones_in(std::uint64_t bits) {
    bits -= (bits >> 1) & 0x5555555555555555;
    bits = (bits & 0x3333333333333333) + ((bits >> 2) & 0x3333333333333333);
    return static_cast<int>((((bits + (bits >> 4)) & 0x0f0f0f0f0f0f0f0f) * 0x0101010101010101) >> 56);
  }
  [[nodiscard]] constexpr std::uint64_t low() const { return static_cast<std::uint64_t>(bits_); }
  [[nodiscard]] constexpr std::uint64_t high() const {
    if constexpr (Capacity > 64) return static_cast<std::uint64_t>(bits_ >> 64);
    return 0;
  }

  Bits bits_ = 0;
};

using CellSet = BitSet<Cell, __uint128_t, kCellCount>;
using DigitSet = BitSet<Digit, std::uint16_t, kSide>;

}  // namespace windoku
