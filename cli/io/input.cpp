#include "windoku/cli/io/input.hpp"

#include <unistd.h>

#include <filesystem>
#include <utility>

#include "windoku/cli/options/arguments.hpp"

namespace windoku::cli {
namespace {

bool is_puzzle(const std::string& word) { return looks_like_cells(word) && access(word.c_str(), F_OK) != 0; }

}  // namespace

Operands::Operands(std::vector<std::string> words) : named_(words.size()), words_(std::move(words)) {
  if (words_.empty()) words_.emplace_back("-");
}

void Operands::claim() {
  for (const std::string& word : words_) {
    if (!is_puzzle(word)) claim_input(word);
  }
}

std::optional<Input::Source> Operands::open() {
  file_.reset();
  if (opened_ == words_.size()) return std::nullopt;
  const std::string& word = words_[opened_++];
  if (is_puzzle(word)) {
    unread_ = word;
    return Source{"argument"};
  }
  file_.emplace(word);
  if (word == "-") return Source{"stdin"};
  // A pipe's name, such as /dev/fd/63, is no title.
  const std::filesystem::path path = word;
  return Source{word, is_regular_file(path) ? path.stem().string() : ""};
}

std::optional<std::string_view> Operands::read() {
  return file_ ? file_->read() : std::exchange(unread_, "");
}

}  // namespace windoku::cli
