// A manuscript as files.
#pragma once

#include "windoku/formats/print/render.hpp"
#include "windoku/service/manuscript.hpp"

namespace windoku::service {

enum class Medium { pdf, svg, png };

struct PrintRequest {
  /// The ending of `file_name` chooses the medium, and "-" is a PDF.
  PrintRequest(const Options& options, const Settings& settings, std::string file_name);

  std::string name;
  Medium medium;
  print::Design design;
  Rules rules;
  std::string title;
  bool whole_pages;  ///< Pictures are of pages, not of bare grids.
};

/// The files of one job. Each is drawn when it is asked for, so that only one is in memory.
class Printout {
 public:
  Printout(const PrintRequest& request, const Manuscript& manuscript);
  Printout(const Printout&) = delete;
  Printout& operator=(const Printout&) = delete;

  [[nodiscard]] const std::vector<std::string>& names() const { return names_; }

  /// The bytes for `names()[index]`. Nothing if the cutoff came first.
  std::optional<std::string> draw(std::size_t index, const Cutoff& cutoff);

  /// About the files drawn so far.
  [[nodiscard]] std::vector<std::string> warnings() const;

 private:
  void add_pictures_of_grids(const PrintRequest& request);

  Medium medium_;
  print::Book book_;
  print::Renderer renderer_;
  std::vector<print::Page> pages_;  // one a file, but for a PDF
  std::vector<std::string> names_;
};

}  // namespace windoku::service
