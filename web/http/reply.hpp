// An answer, before it is HTTP.
#pragma once

#include <stdexcept>
#include <string>
#include <utility>
#include <vector>

namespace windoku::web {

enum class HttpStatus {
  ok = 200,
  bad_request = 400,
  forbidden = 403,
  not_found = 404,
  too_large = 413,
  too_many = 429,
  internal_error = 500,
  out_of_time = 503,
};

inline constexpr std::string_view kJsonType = "application/json";

struct Reply {
  HttpStatus status = HttpStatus::ok;
  std::string_view type = kJsonType;
  std::string body;
  /// A JSON list of what the command would have said on standard error, in ASCII.
  std::string messages = "[]";
};

/// {"error": sentence}
Reply refusal(HttpStatus status, std::string_view sentence);

/// Refuses a request that goes past a limit on size or count.
class TooLarge : public std::runtime_error {
  using std::runtime_error::runtime_error;
};

/// By the ending of a file's name.
std::string_view media_type_of(std::string_view name);

}  // namespace windoku::web
