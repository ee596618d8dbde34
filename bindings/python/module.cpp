// windoku._native: one run of the service, step by step. windoku/_native.pyi has its types.
#include <pybind11/pybind11.h>
#include <pybind11/stl.h>

#include <map>
#include <variant>

#include "gil.hpp"
#include "windoku/service/job_sizer.hpp"
#include "windoku/service/question.hpp"
#include "windoku/service/run.hpp"

namespace windoku::python {
namespace {

namespace py = pybind11;
using Clock = Cutoff::Clock;
using Flags = std::map<std::string, std::variant<bool, std::string>>;

py::str text_of(std::string_view bytes) {
  PyObject* const text = PyUnicode_DecodeUTF8(bytes.data(), std::ssize(bytes), "replace");
  if (text == nullptr) throw py::error_already_set();
  return py::reinterpret_steal<py::str>(text);
}

py::object value_of(const Json& json) {
  if (json.is_string()) return text_of(json.get_ref<const std::string&>());
  if (json.is_boolean()) return py::bool_(json.get<bool>());
  if (json.is_number_unsigned()) return py::int_(json.get<std::uint64_t>());
  if (json.is_number_integer()) return py::int_(json.get<std::int64_t>());
  if (json.is_number_float()) return py::float_(json.get<double>());
  if (json.is_null()) return py::none();
  if (json.is_array()) {
    py::list list;
    for (const Json& item : json) list.append(value_of(item));
    return list;
  }
  py::dict dict;
  for (const auto& [key, value] : json.get_ref<const Json::object_t&>()) dict[text_of(key)] = value_of(value);
  return dict;
}

py::list texts_of(const std::vector<std::string>& messages) {
  py::list list;
  for (const std::string& message : messages) list.append(text_of(message));
  return list;
}

const std::vector<service::Command>& commands() {
  static const std::vector<service::Command> all = service::all_commands();
  return all;
}

py::object catalogue() { return value_of(service::catalogue_of(commands(), true)["commands"]); }

Json request_of(const Flags& flags) {
  Json request = Json::object();
  for (const auto& [name, value] : flags)
    request[name] = std::visit([](const auto& given) { return Json(given); }, value);
  return request;
}

// One source, whose bytes a Python function gives.
class StreamInput : public service::Input {
 public:
  StreamInput(py::function read, Gil& gil) : read_(std::move(read)), gil_(gil) {}

  [[nodiscard]] std::size_t named() const override { return 1; }
  std::optional<Source> open() override {
    if (std::exchange(is_open_, true)) return std::nullopt;
    first_ = read();
    // An empty iterable is like an empty list, and no file without a puzzle.
    return first_.value_or("").empty() ? std::nullopt : std::optional(Source{"input"});
  }
  std::optional<std::string_view> read() override {
    if (first_) return std::exchange(first_, std::nullopt);
    if (!gil_.hold_during([&] { bytes_ = read_().cast<std::string>(); })) return std::nullopt;
    return bytes_;
  }

 private:
  py::function read_;
  Gil& gil_;
  std::string bytes_;
  std::optional<std::string_view> first_;
  bool is_open_ = false;
};

// Setting a solver up takes longer than most answers, so each run borrows the tools of an earlier one. The
// GIL guards the shelf.
struct Loan {
  Loan() {
    if (shelf().empty()) return;
    tools = std::move(shelf().back());
    shelf().pop_back();
  }
  Loan(const Loan&) = delete;
  Loan& operator=(const Loan&) = delete;
  ~Loan() {
    constexpr std::size_t kMostIdle = 64;
    if (is_sound && shelf().size() < kMostIdle) shelf().push_back(std::move(tools));
  }

  static std::vector<service::Toolbox>& shelf() {
    static std::vector<service::Toolbox> idle;
    return idle;
  }

  service::Toolbox tools;
  bool is_sound = true;  // an exception may leave a solver in the middle of a search
};

class Run {
 public:
  using Input = std::variant<std::monostate, py::bytes, py::function, std::vector<std::string>>;

  Run(std::string_view command, const Flags& flags, Input input)
      : question_(service::command_named(commands(), command), request_of(flags)) {
    service::Input& source = take(std::move(input));
    gil_.release_during([&] {
      question_.require_one_puzzle();
      run_.emplace(question_.command,
                   service::Call{question_.options, source, {gil_.cutoff()}, loan_.tools, progress_});
    });
  }

  [[nodiscard]] py::list opening() const { return texts_of(run_->work().opening); }

  py::object next(bool may_group) {
    std::optional<service::Results> results;
    loan_.is_sound = false;
    gil_.release_during([&] {
      const Clock::time_point start = Clock::now();
      results = run_->next(sizer_.size);
      // Engines are quicker on many puzzles at once, but a stream's results should stay prompt.
      if (results && may_group) sizer_.learn(start, results->finished);
    });
    loan_.is_sound = true;
    if (!results) return py::none();
    py::list outputs;
    for (const Json& value : results->records.values) outputs.append(value_of(value));
    if (!results->records.text.empty()) outputs.append(text_of(results->records.text));
    for (const service::File& file : results->files) outputs.append(text_of(file.bytes));
    return py::make_tuple(outputs, texts_of(results->remarks), texts_of(results->errors));
  }

 private:
  service::Input& take(Input input) {
    if (auto* const read = std::get_if<py::function>(&input)) return stream_.emplace(std::move(*read), gil_);
    service::TextInput& texts = question_.input;
    if (const auto* const text = std::get_if<py::bytes>(&input)) texts.texts.push_back({.text = *text});
    if (auto* const items = std::get_if<std::vector<std::string>>(&input)) {
      texts.are_items = true;
      for (std::string& item : *items) texts.texts.push_back({.text = std::move(item)});
    }
    return texts;
  }

  service::Question question_;
  Gil gil_;
  std::optional<StreamInput> stream_;
  Loan loan_;
  service::Progress progress_;
  std::optional<service::Run> run_;
  service::JobSizer sizer_{std::chrono::milliseconds(50)};
};

void translate_refusal(std::exception_ptr thrown) {
  try {
    std::rethrow_exception(std::move(thrown));
  } catch (const service::Failure& failure) {
    py::set_error(PyExc_ValueError, text_of(failure.what()));
  }
}

}  // namespace

PYBIND11_MODULE(_native, module) {
  py::register_local_exception_translator(translate_refusal);
  module.def("catalogue", catalogue);
  py::class_<Run>(module, "Run")
      .def(py::init<std::string_view, const Flags&, Run::Input>())
      .def("opening", &Run::opening)
      .def("next", &Run::next);
}

}  // namespace windoku::python
