// Runs the threads of a block as fibers, each from one barrier to the next without interruption.
// So a missing barrier shows in one of the two orders, as a read of what is stale or too new.
#pragma once

#include <functional>

namespace fibers {

// The running fiber's index in its block.
extern unsigned thread;

// Fails if the threads do not all wait at the same barriers.
void run_block(unsigned threads, bool reversed, const std::function<void()>& kernel);

// `site` tells one barrier from another.
void barrier(int site);

}  // namespace fibers
