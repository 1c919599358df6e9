#include "streams.h"

#include <algorithm>
#include <vector>

#include "status.h"

namespace streams {
namespace {

// The default stream comes first.
std::vector<std::shared_ptr<Stream>> all = {std::make_shared<Stream>()};

auto find(Stream* stream) {
  if (!stream) return all.begin();
  auto found =
      std::find_if(all.begin(), all.end(), [&](auto& each) { return each.get() == stream; });
  require(found != all.end(), kInvalidHandle, "no such stream");
  return found;
}

bool passed(const Point& point) { return !point.stream || point.stream->done >= point.steps; }

void take_step(Stream& stream) {
  Step step = std::move(stream.queued.front());
  stream.queued.pop_front();
  stream.done++;
  if (step.run) step.run();
}

void run_eager_streams() {
  for (auto& stream : all) {
    while (stream->eager && !stream->queued.empty() && passed(stream->queued.front().after)) {
      take_step(*stream);
    }
  }
}

}  // namespace

Stream* create(bool eager) {
  all.push_back(std::make_shared<Stream>());
  all.back()->eager = eager;
  return all.back().get();
}

void destroy(Stream* stream) {
  require(stream, kInvalidHandle, "the default stream cannot be destroyed");
  wait_for(end_of(stream));
  all.erase(find(stream));
}

void enqueue(Stream* stream, Step step) { (*find(stream))->queued.push_back(std::move(step)); }

Point end_of(Stream* stream) {
  auto& found = *find(stream);
  return {found, found->done + found->queued.size()};
}

void wait_for(const Point& point) {
  for (run_eager_streams(); !passed(point); run_eager_streams()) {
    Point needed = point.stream->queued.front().after;
    if (passed(needed)) {
      take_step(*point.stream);
    } else {
      wait_for(needed);
    }
  }
}

void wait_for_all() {
  for (auto& stream : all) wait_for(end_of(stream.get()));
}

bool will_read(const char* from, size_t bytes) {
  for (auto& stream : all) {
    for (const Step& step : stream->queued) {
      if (step.reads_host >= from && step.reads_host < from + bytes) return true;
    }
  }
  return false;
}

void abandon() {
  for (auto& stream : all) {
    stream->done += stream->queued.size();
    stream->queued.clear();
  }
}

size_t live_streams() { return all.size() - 1; }

}  // namespace streams
