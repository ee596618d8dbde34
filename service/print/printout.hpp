// A manuscript as files.
#pragma once

#include "windoku/formats/print/render.hpp"
#include "windoku/service/print/manuscript.hpp"

namespace windoku::service {

enum class Medium { pdf, svg, png, html };

/// Makes a web page of a book, or nothing at the cutoff. The page's modules lie on a floor above this one.
using WebPageMaker = std::optional<std::string> (*)(const print::Book&, const Cutoff&);

struct PrintRequest {
  /// The ending of `file_name` chooses the medium, and "-" is a PDF.
  PrintRequest(const Options& options, std::string file_name);

  std::string name;
  Medium medium;
  print::Design design;
  print::Book book;  ///< Without its chapters.
  bool whole_pages;  ///< Pictures are of pages, not of single puzzles.
  bool name_by_note;
};

/// The files of one job. Each is drawn when it is asked for, so that only one is in memory.
class Printout {
 public:
  Printout(const PrintRequest& request, Manuscript& manuscript, WebPageMaker make_web_page);

  [[nodiscard]] const std::vector<std::string>& names() const { return names_; }

  /// Whether a job like this one, with other puzzles, could have written a file of this name in the same
  /// folder.
  [[nodiscard]] bool could_have_named(std::string_view file_name) const;

  /// Such as "74 pages, no text under 16 pt".
  [[nodiscard]] std::string summary() const;

  /// The bytes for `names()[index]`. Nothing if the cutoff came first.
  std::optional<std::string> draw(std::size_t index, const Cutoff& cutoff);

  /// About the files drawn so far.
  [[nodiscard]] std::vector<std::string> warnings() const;

 private:
  PrintRequest request_;
  WebPageMaker make_web_page_;
  print::Typesetter typesetter_;
  std::vector<print::Page> pages_;  // one a file, but for a PDF
  std::vector<std::string> names_;
};

}  // namespace windoku::service
