// LZW with a dictionary that starts empty. Each step gives a known phrase by its number, or spells out a new
// character. It then numbers that character, and after it the last step's phrase with one character more:
//
//   step    spells a    spells b      gives 5 (ab)    gives 6 (ba)
//   adds    3 a         4 b, 5 ab     6 ba            7 abb
//
// Codes are as wide as the highest number that the step could give, lowest bit first, and fill each Base64
// digit from its highest bit.
#include "windoku/formats/lz_string.hpp"

#include <bit>
#include <map>
#include <vector>

namespace windoku {
namespace {

constexpr std::string_view kBase64 = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
constexpr std::size_t kDigitBits = 6;

constexpr std::size_t kNarrowCharacter = 0;
constexpr std::size_t kWideCharacter = 1;
constexpr std::size_t kEnd = 2;
constexpr std::size_t kFirstPhrase = 3;

class BitWriter {
 public:
  void put(std::size_t value, std::size_t width) {
    for (std::size_t bit = 0; bit < width; ++bit, ++size_) {
      if (size_ % kDigitBits == 0) digits_ += '\0';
      digits_.back() |= static_cast<char>((value >> bit & 1) << (kDigitBits - 1 - size_ % kDigitBits));
    }
  }

  std::string finish() {
    put(0, 1);  // lz-string pads with at least one bit
    for (char& digit : digits_) digit = kBase64[digit];
    return digits_.append((4 - digits_.size() % 4) % 4, '=');
  }

 private:
  std::string digits_;
  std::size_t size_ = 0;
};

class BitReader {
 public:
  explicit BitReader(std::string_view digits)
      : digits_(digits.substr(0, digits.find_first_not_of(kBase64))) {}

  [[nodiscard]] bool overran() const { return position_ > digits_.size() * kDigitBits; }

  std::size_t take(std::size_t width) {
    std::size_t value = 0;
    for (std::size_t bit = 0; bit < width; ++bit) {
      const std::size_t at = position_++;
      if (overran()) break;
      value |= (kBase64.find(digits_[at / kDigitBits]) >> (kDigitBits - 1 - at % kDigitBits) & 1) << bit;
    }
    return value;
  }

 private:
  std::string_view digits_;
  std::size_t position_ = 0;
};

}  // namespace

std::string lz_compress(std::string_view text) {
  BitWriter bits;
  std::map<std::string_view, std::size_t> codes;
  const auto add = [&](std::string_view phrase) { codes.emplace(phrase, kFirstPhrase + codes.size()); };
  std::string_view pending;  // the last phrase, and the character after it
  const auto next_width = [&] { return std::bit_width(kEnd + codes.size() + (pending.empty() ? 0 : 1)); };
  while (!text.empty()) {
    const std::size_t width = next_width();
    const bool is_new = !codes.contains(text.substr(0, 1));
    if (is_new) add(text.substr(0, 1));
    if (!pending.empty()) add(pending);
    std::size_t size = 1;
    while (size < text.size() && codes.contains(text.substr(0, size + 1))) ++size;
    bits.put(is_new ? kNarrowCharacter : codes[text.substr(0, size)], width);
    if (is_new) bits.put(static_cast<unsigned char>(text.front()), 8);
    pending = text.substr(0, size + 1);
    text.remove_prefix(size);
  }
  bits.put(kEnd, next_width());
  return bits.finish();
}

std::optional<std::u16string> lz_decompress(std::string_view payload, std::size_t limit) {
  struct Phrase {
    std::size_t start;
    std::size_t size;
  };
  BitReader bits(payload);
  std::vector<Phrase> phrases(kFirstPhrase);
  std::u16string text;
  std::optional<Phrase> pending;
  while (text.size() <= limit) {
    const std::size_t highest = phrases.size() - (pending ? 0 : 1);
    const std::size_t code = bits.take(std::bit_width(highest));
    if (bits.overran() || code > highest) break;
    if (code == kEnd) return text;
    const std::size_t start = text.size();
    if (code < kEnd) {
      text += static_cast<char16_t>(bits.take(code == kWideCharacter ? 16 : 8));
      phrases.push_back({start, 1});
    }
    if (pending) phrases.push_back(*pending);
    // One at a time, since the pending phrase ends with the first character that it gives here.
    for (std::size_t index = 0; code > kEnd && index < phrases[code].size; ++index)
      text += text[phrases[code].start + index];
    pending = {start, text.size() - start + 1};
  }
  return std::nullopt;
}

}  // namespace windoku
