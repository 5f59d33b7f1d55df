// Included unasked when a program names one of <random>'s engines, so that the grader chooses
// their draws too. The standard headers come first, out of reach of the macros below.
#pragma once
#include <algorithm>
#include <random>
#include <type_traits>

struct grader_generator {
    void *sequence;
    std::size_t position;
};
extern "C" void grader_seed(grader_generator *, unsigned long long seed);
extern "C" unsigned grader_draw(grader_generator *);
extern "C" unsigned grader_device_draw();

namespace std {
struct grader_range {
    typedef unsigned result_type;
    static constexpr result_type min() { return 0; }
    static constexpr result_type max() { return 0x7fffffff; }
};

struct grader_device : grader_range {
    result_type operator()() { return grader_device_draw(); }
    double entropy() const { return 31; }
};

class grader_engine : public grader_range {
    grader_generator generator;

  public:
    grader_engine() { seed(); }
    explicit grader_engine(unsigned long long value) { seed(value); }
    explicit grader_engine(seed_seq &values) { seed(values); }
    void seed(unsigned long long value = 5489) { grader_seed(&generator, value); }
    void seed(seed_seq &) { generator = grader_generator(); }
    void discard(unsigned long long) {}
    result_type operator()() { return grader_draw(&generator); }
};
} // namespace std

#define random_device grader_device
#define default_random_engine grader_engine
#define mt19937 grader_engine
#define mt19937_64 grader_engine
#define minstd_rand grader_engine
#define minstd_rand0 grader_engine
