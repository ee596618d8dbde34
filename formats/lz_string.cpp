// LZW with a dictionary that starts empty: a character is spelled out at its first use, and is numbered
// before the phrase that it ends. Codes are as wide as the dictionary needs, lowest bit first, and fill each
// Base64 digit from its highest bit.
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
  std::size_t next_code = kFirstPhrase;
  std::size_t* newest = nullptr;
  for (std::size_t size = 0; !text.empty(); text.remove_prefix(size)) {
    for (size = 1; size < text.size() && codes.contains(text.substr(0, size + 1));) ++size;
    const std::size_t width = std::bit_width(next_code - 1);
    if (const auto [known, is_new] = codes.try_emplace(text.substr(0, size), next_code); is_new) {
      ++next_code;
      if (newest != nullptr) std::swap(known->second, *newest);
      bits.put(kNarrowCharacter, width);
      bits.put(static_cast<unsigned char>(text.front()), 8);
    } else {
      bits.put(known->second, width);
    }
    newest = &codes.try_emplace(text.substr(0, size + 1), next_code++).first->second;
  }
  bits.put(kEnd, std::bit_width(next_code - 1));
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
  while (text.size() <= limit) {
    const std::size_t code = bits.take(std::bit_width(phrases.size() - 1));
    if (bits.overran() || code >= phrases.size()) break;
    if (code == kEnd) return text;
    const std::size_t start = text.size();
    if (code < kEnd) {
      text += static_cast<char16_t>(bits.take(code == kWideCharacter ? 16 : 8));
      phrases.insert(phrases.end() - (start > 0 ? 1 : 0), {start, 1});
    } else {
      // One at a time, since the newest phrase ends with the first character that it gives here.
      for (std::size_t index = 0; index < phrases[code].size; ++index)
        text += text[phrases[code].start + index];
    }
    phrases.push_back({start, text.size() - start + 1});
  }
  return std::nullopt;
}

}  // namespace windoku
