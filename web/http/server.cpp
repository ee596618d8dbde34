#include "windoku/web/http/server.hpp"

#include <fmt/format.h>
#include <httplib.h>

#include <future>
#include <variant>

#include "windoku/formats/text.hpp"
#include "windoku/web/http/api.hpp"
#include "windoku/web/http/limits.hpp"
#include "windoku/web/http/page_files.hpp"

namespace windoku::web {
namespace {

using httplib::Request;
using httplib::Response;
using namespace std::chrono_literals;

constexpr auto kLoopback = "127.0.0.1";
constexpr std::string_view kApiPrefix = "/api/";
constexpr auto kStreamType = "application/x-ndjson";
constexpr auto kPolicy =
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; "
    "base-uri 'none'; form-action 'none'; frame-ancestors 'none'; require-trusted-types-for 'script'";

// Each open connection holds a thread, even while it is idle.
constexpr std::size_t kThreads = 2 * kMostAtOnce;

// The library compresses a plain body for any browser, which takes far longer than loopback does.
void send(Reply reply, Response& response, bool keeps_connection = true) {
  response.status = static_cast<int>(reply.status);
  if (reply.messages != "[]") response.set_header("Windoku-Messages", reply.messages);
  if (reply.body.empty()) return;
  const auto body = std::make_shared<std::string>(std::move(reply.body));
  response.set_content_provider(body->size(), std::string(reply.type),
                                [=](std::size_t offset, std::size_t length, httplib::DataSink& sink) {
                                  const std::string_view part =
                                      std::string_view(*body).substr(offset, length);
                                  return sink.write(part.data(), part.size()) && keeps_connection;
                                });
}

// A foreign Host is a name that was made to point here, and a foreign Origin is another site's page.
std::optional<Reply> refusal_of(const Request& request) {
  const std::string host = request.get_header_value("Host");
  const std::string name = lower_case(host.substr(0, host.find(':')));
  const bool has_odd_port = host.find_first_not_of("0123456789", name.size() + 1) != std::string::npos;
  if ((name != kLoopback && name != "localhost") || has_odd_port)
    return refusal(HttpStatus::forbidden, "the Host must be 127.0.0.1 or localhost");
  if (request.has_header("Origin") &&
      lower_case(request.get_header_value("Origin")) != "http://" + lower_case(host))
    return refusal(HttpStatus::forbidden, "a page from another site may not use this server");
  return std::nullopt;
}

// A body that is refused is still read to its end, or its rest would be taken for the next request.
std::variant<std::string, Reply> body_of(const Request& request, const httplib::ContentReader& read) {
  constexpr std::size_t kMostBytes = kMostRequestMegabytes << 20;
  std::string body;
  const auto receive = [&](const char* bytes, std::size_t size) {
    if (body.size() <= kMostBytes) body.append(bytes, size);
    return true;
  };
  const bool is_form = request.is_multipart_form_data();
  // With neither header there is no body, though the library would wait for one.
  const bool has_body = request.has_header("Content-Length") || request.has_header("Transfer-Encoding");
  const bool is_whole =
      has_body && (is_form ? read([](const auto&) { return true; }, receive) : read(receive));
  if (std::optional<Reply> refused = refusal_of(request)) return *refused;
  if (body.size() > kMostBytes)
    return refusal(HttpStatus::too_large, fmt::format("a request is at most {} MB", kMostRequestMegabytes));
  if (is_form || !is_whole) return refusal(HttpStatus::bad_request, "the request is not a whole JSON object");
  return body;
}

std::string last_line_of(const Reply& reply) {
  if (reply.status != HttpStatus::ok) return reply.body + '\n';
  if (reply.type != kJsonType)
    return last_line_of(refusal(HttpStatus::bad_request, "only JSON records can be streamed"));
  return fmt::format("{{\"records\":{},\"messages\":{}}}\n", reply.body, reply.messages);
}

// The library does not tell a handler its socket, so it is found by the client's port. Negative if it is not.
int socket_of(const Request& request) {
  constexpr int kMostDescriptors = 1024;
  for (int descriptor = 0; descriptor < kMostDescriptors; ++descriptor) {
    sockaddr_in peer{};
    socklen_t size = sizeof peer;
    if (getpeername(descriptor, reinterpret_cast<sockaddr*>(&peer), &size) == 0 &&
        peer.sin_family == AF_INET && ntohs(peer.sin_port) == request.remote_port)
      return descriptor;
  }
  return -1;
}

bool has_hung_up(int socket) {
  char byte = 0;
  const ssize_t waiting = recv(socket, &byte, 1, MSG_PEEK | MSG_DONTWAIT);
  return waiting == 0 || (waiting < 0 && errno == ECONNRESET);
}

class Site {
 public:
  Site(std::span<const service::Command> commands, std::stop_token stop)
      : api_(commands), stop_(std::move(stop)) {}

  [[nodiscard]] Reply get(const Request& request) const {
    if (std::optional<Reply> refused = refusal_of(request)) return *refused;
    if (request.method != "GET" && request.method != "HEAD") return refusal(HttpStatus::not_found, kUsage);
    if (request.path == "/api") return api_.catalogue();
    const std::string path = request.path.size() > 1 ? request.path.substr(1) : "index.html";
    const std::optional<std::string_view> file = page_file(path);
    if (!file) return refusal(HttpStatus::not_found, kUsage);
    return {.type = media_type_of(path), .body = std::string(*file)};
  }

  void post(const Request& request, Response& response, const httplib::ContentReader& read) {
    const std::variant<std::string, Reply> body = body_of(request, read);
    if (const Reply* const refused = std::get_if<Reply>(&body)) return send(*refused, response);
    if (!request.path.starts_with(kApiPrefix)) return send(refusal(HttpStatus::not_found, kUsage), response);
    const std::string command = request.path.substr(kApiPrefix.size());
    if (request.get_header_value("Accept") == kStreamType) {
      return response.set_chunked_content_provider(
          kStreamType, [=, this](std::size_t, httplib::DataSink& sink) {
            return stream(command, std::get<std::string>(body), sink);
          });
    }
    const int socket = socket_of(request);
    send(
        answer_while(command, std::get<std::string>(body), [&](const auto&) { return !has_hung_up(socket); }),
        response);
  }

 private:
  static constexpr std::string_view kUsage = "there is nothing here: GET / or /api, or POST to /api/COMMAND";

  // `is_wanted` is asked ten times a second, and the work stops once it says no.
  Reply answer_while(const std::string& command, const std::string& body,
                     const std::function<bool(const service::Progress&)>& is_wanted) {
    std::stop_source cancel;
    const std::stop_callback on_stop(stop_, [&] { cancel.request_stop(); });
    service::Progress progress;
    auto reply = std::async(std::launch::async,
                            [&] { return api_.answer(command, body, cancel.get_token(), progress); });
    while (reply.wait_for(100ms) == std::future_status::timeout) {
      if (!is_wanted(progress)) cancel.request_stop();
    }
    return reply.get();
  }

  bool stream(const std::string& command, const std::string& body, httplib::DataSink& sink) {
    const auto start = std::chrono::steady_clock::now();
    const auto write = [&](const std::string& line) { return sink.write(line.data(), line.size()); };
    const auto write_progress = [&](const service::Progress& progress) {
      const std::chrono::duration<double> time = std::chrono::steady_clock::now() - start;
      return write(
          fmt::format("{{\"progress\":{{\"seconds\":{:.1f},\"finished\":{},\"nearest_clues\":{}}}}}\n",
                      time.count(), progress.finished.load(), progress.nearest_clues.load()));
    };
    if (!write(last_line_of(answer_while(command, body, write_progress)))) return false;
    sink.done();
    return true;
  }

  Api api_;
  std::stop_token stop_;
};

// Replies are always whole: the library does not check a range against a provided body.
void ignore_ranges(const Request& request) {
  const_cast<Request&>(request).ranges.clear();  // NOLINT(cppcoreguidelines-pro-type-const-cast)
}

// What the library refuses by itself has no sentence, and its body is unread, so the connection must end.
httplib::Server::HandlerResponse word_refusal(const Request& request, Response& response) {
  if (response.has_header("Content-Type")) return httplib::Server::HandlerResponse::Unhandled;
  ignore_ranges(request);
  send(refusal(HttpStatus::bad_request, "the request's address or headers cannot be read"), response, false);
  return httplib::Server::HandlerResponse::Handled;
}

void route(httplib::Server& server, Site& site) {
  server.set_default_headers({{"Content-Security-Policy", kPolicy},
                              {"X-Content-Type-Options", "nosniff"},
                              {"Cross-Origin-Resource-Policy", "same-origin"},
                              {"Cache-Control", "no-store"}});
  server.set_pre_routing_handler([&](const Request& request, Response& response) {
    ignore_ranges(request);
    if (request.method == "POST") return httplib::Server::HandlerResponse::Unhandled;
    send(site.get(request), response);
    return httplib::Server::HandlerResponse::Handled;
  });
  server.set_error_handler(httplib::Server::HandlerWithResponse(word_refusal));
  // Unlike ".", this matches a line break too.
  server.Post(R"([\s\S]*)", [&](const Request& request, Response& response,
                                const httplib::ContentReader& read) { site.post(request, response, read); });
}

int listen_on(httplib::Server& server, std::uint16_t port) {
  socket_t listener = -1;
  // The library's own choice, SO_REUSEPORT, would let two servers share a port unnoticed.
  server.set_socket_options([&](socket_t socket) {
    const int yes = 1;
    setsockopt(listener = socket, SOL_SOCKET, SO_REUSEADDR, &yes, sizeof yes);
  });
  const int bound =
      port == 0 ? server.bind_to_any_port(kLoopback) : (server.bind_to_port(kLoopback, port) ? port : -1);
  // Its queue of five would make some of a burst of clients wait a second.
  if (bound < 0 || listen(listener, SOMAXCONN) != 0)
    throw std::runtime_error(
        fmt::format("cannot listen on port {}, which may be in use; choose another with --port", port));
  return bound;
}

}  // namespace

void windoku_serve(std::span<const service::Command> commands, std::uint16_t port,
                   const std::stop_token& stop, const std::function<void(const std::string&)>& on_ready) {
  constexpr std::size_t kRequestsAConnection = 1000;
  Site site(commands, stop);
  httplib::Server server;
  // NOLINTNEXTLINE(cppcoreguidelines-owning-memory): the library takes it
  server.new_task_queue = [] { return new httplib::ThreadPool(kThreads); };
  server.set_tcp_nodelay(true).set_keep_alive_max_count(kRequestsAConnection).set_keep_alive_timeout(1);
  route(server, site);
  on_ready(fmt::format("http://{}:{}", kLoopback, listen_on(server, port)));

  // Stopping has no effect until the server runs, so it is repeated.
  auto running = std::async(std::launch::async, [&] { return server.listen_after_bind(); });
  while (running.wait_for(50ms) == std::future_status::timeout) {
    if (stop.stop_requested()) server.stop();
  }
  if (!running.get() && !stop.stop_requested())
    throw std::runtime_error("the server could not go on listening");
}

}  // namespace windoku::web
