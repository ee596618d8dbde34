// What a command reads: sources of bytes, which a front end supplies, and the records in them.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "windoku/formats/reader.hpp"
#include "windoku/puzzle/cutoff.hpp"

namespace windoku::service {

/// Every fault throws a Failure.
class Input {
 public:
  struct Source {
    std::string name;   ///< For messages, such as a file's.
    std::string title;  ///< For a chapter; may be empty.
  };

  virtual ~Input() = default;

  /// How many sources the user named.
  [[nodiscard]] virtual std::size_t named() const = 0;
  /// Whether the sources are the items of a list, all at hand. Each is read by itself, but they share
  /// portions, and their lines are numbered on from one to the next.
  [[nodiscard]] virtual bool is_list() const { return false; }
  /// Called by a command that will read, before it writes anything.
  virtual void claim() {}
  /// Goes on to the next source, if there is one.
  virtual std::optional<Source> open() = 0;
  /// Waits for some of its bytes, which last until the next call. Empty at its end; nothing if cut off.
  virtual std::optional<std::string_view> read() = 0;
  /// Whether `read` is known not to have to wait.
  [[nodiscard]] virtual bool is_ready() const { return false; }
};

/// Texts that are in memory.
class TextInput : public Input {
 public:
  struct Text {
    std::string title;
    std::string text;
  };

  [[nodiscard]] std::size_t named() const override { return texts.size(); }
  [[nodiscard]] bool is_list() const override { return are_items; }
  void claim() override;
  std::optional<Source> open() override;
  std::optional<std::string_view> read() override;
  [[nodiscard]] bool is_ready() const override { return true; }

  std::vector<Text> texts;
  bool are_items = false;

 private:
  std::size_t opened_ = 0;
  std::string_view unread_;
};

/// All that `read` gives, which works as Input's does. Nothing if cut off. The refusal of a longer text
/// starts with `name`, and ends in "too long for" and `purpose`.
std::optional<std::string> read_whole(const std::function<std::optional<std::string_view>()>& read,
                                      const Cutoff& cutoff, std::string_view name, std::size_t most_mebibytes,
                                      std::string_view purpose);

/// Records that follow each other in one source.
struct Portion {
  Input::Source source;
  std::vector<Record> records;

  /// "puzzles.txt:14".
  [[nodiscard]] std::string locate(const Record& record) const;
};

class RecordStream {
 public:
  RecordStream(Input& input, Cutoff cutoff);

  /// Up to `most` records, waiting only for the first. None at the end, or if cut off while waiting.
  /// A source with no record in it gives one unreadable record that says so.
  Portion next(std::size_t most);

  [[nodiscard]] bool was_cut_off() const { return is_cut_off_; }

 private:
  [[nodiscard]] bool has_more_at_hand() const;
  bool refill();
  void number_on(std::string_view bytes);

  Input& input_;
  Cutoff cutoff_;
  bool is_cut_off_ = false;
  bool has_read_ = false;

  Input::Source source_;
  std::optional<Reader> reader_;  // while the source is open
  bool source_had_record_ = false;
  std::size_t lines_before_ = 0;  // in the earlier items of a list
  std::size_t lines_read_ = 0;
  std::vector<Record> ready_;
  std::size_t taken_ = 0;
};

}  // namespace windoku::service
