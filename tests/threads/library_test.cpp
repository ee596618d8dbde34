// Built under ThreadSanitizer too. Plain threads only: oneTBB gives it false reports.
#include <gtest/gtest.h>

#include <set>
#include <thread>

#include "windoku/formats/reader.hpp"
#include "windoku/generator/local_search/hunt.hpp"
#include "windoku/tests/support/samples.hpp"

namespace windoku {
namespace {

constexpr int kThreads = 4;

void on_threads(const std::function<void(int)>& work) {
  std::vector<std::jthread> threads;
  threads.reserve(kThreads);
  for (int thread = 0; thread < kThreads; ++thread) threads.emplace_back(work, thread);
}

TEST(Threads, WithTheirOwnObjectsAgree) {
  const Rules shared;
  std::array<std::vector<Grid>, kThreads> results;
  on_threads([&](int thread) {
    const Engine engine = kEngines[thread % 2];
    Solver solver(shared, engine);
    Generator generator(shared, {}, engine);
    for (int number = 0; number < 10; ++number) {
      const std::string text = generator.generate(3, number).puzzle->to_string();
      results[thread].push_back(*solver.solve(*read_puzzles(text).front().puzzle).solution);
    }
  });
  for (const std::vector<Grid>& result : results) EXPECT_EQ(result, results.front());
}

TEST(Threads, CanStopAnotherThreadsSearch) {
  for (const Engine engine : kEngines) {
    std::stop_source stop;
    std::jthread stopper;
    const auto start_stopper = [&](const Grid&) {
      if (!stopper.joinable()) stopper = std::jthread([&] { stop.request_stop(); });
    };
    const Count count = Solver(Rules(), engine)
                            .enumerate(Grid(), ~std::uint64_t{0}, start_stopper, {.stop = stop.get_token()});
    EXPECT_FALSE(count.is_exact);
  }
}

TEST(Threads, ShareAHuntWithNoRepeat) {
  const Canonicalizer canonical{Rules()};
  std::multiset<Grid> forms;
  Hunt hunt(Rules(), 14, 40, [&](const Grid& puzzle) { forms.insert(canonical(puzzle)); });
  on_threads([&](int thread) { hunt.run(1, thread, kThreads, {}); });
  EXPECT_EQ(forms.size(), 40U);
  EXPECT_EQ(std::set(forms.begin(), forms.end()).size(), 40U);
}

}  // namespace
}  // namespace windoku
