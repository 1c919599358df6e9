// Runs the threads of a block as fibers, each from one barrier to the next without interruption.
// So a missing barrier shows in one of the two orders, as a read of what is stale or too new.
#pragma once

#include <functional>

namespace fibers {

constexpr unsigned kMaxThreads = 1024;
constexpr int kWarp = 32;

// The running fiber's index in its block.
extern unsigned thread;

// Fails if the threads do not all wait at the same barriers.
void run_block(unsigned threads, bool reversed, const std::function<void()>& kernel);

// `site` tells one barrier from another.
void barrier(int site);

// Waits for the whole warp, and has `step` called once with what each lane passed, in lane order.
// A warp does not wait for the others, so it runs as far ahead of them as the barriers let it.
using WarpStep = void (*)(void* const* lanes);
void meet_warp(WarpStep step, void* own);

}  // namespace fibers
