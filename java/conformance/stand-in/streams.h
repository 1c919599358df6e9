// Queued work. Nothing runs until the host waits for it, so a missing wait gives wrong results.
#pragma once

#include <cstddef>
#include <deque>
#include <functional>
#include <memory>

namespace streams {

struct Stream;

// The place in a stream after so many of its steps. With no stream, it has always been passed.
struct Point {
  std::shared_ptr<Stream> stream;
  size_t steps = 0;
};

struct Step {
  Point after;
  std::function<void()> run;
  const void* reads_host = nullptr;
};

struct Stream {
  // At any wait an eager stream first goes as far as it can. Others go no further than they must.
  bool eager = false;
  size_t done = 0;
  std::deque<Step> queued;
};

// A stream that is not ordered against the default one.
Stream* create(bool eager);
void destroy(Stream* stream);

// In these, null is the default stream.
void enqueue(Stream* stream, Step step);
Point end_of(Stream* stream);

// A step that fails throws from here.
void wait_for(const Point& point);
void wait_for_all();

// Whether a copy from within this range has yet to run.
bool will_read(const char* from, size_t bytes);

// Forgets the queued steps, as a lost device does.
void abandon();

size_t live_streams();

}  // namespace streams
