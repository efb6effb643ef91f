// Writes the record of an instrumented program's run. `replay/events.rs` has the format.
#include <signal.h>
#include <unistd.h>

#include <cstring>
#include <deque>
#include <exception>
#include <iostream>
#include <new>

#include "values.h"

namespace gridjudge {
namespace {

struct Call {
    int number = 0;
    int mark = 0;
    std::vector<Variable> variables;
    bool is_recorded = true;
};

// The program's own code may run while a value is looked at, as its `operator<` does. And what is
// allocated meanwhile is ours.
bool is_busy = false;

struct Busy {
    const bool was_busy = std::exchange(is_busy, true);
    ~Busy() { is_busy = was_busy; }
};

void end();

void end_at_signal(int number) {
    end();
    signal(number, SIG_DFL);
    raise(number);
}

void catch_crashes() {
#ifdef _WIN32
    for (int number : {SIGSEGV, SIGFPE, SIGILL, SIGABRT}) signal(number, end_at_signal);
#else
    // The usual stack may be what has run out.
    static char spare[1 << 20];
    stack_t stack{};
    stack.ss_sp = spare;
    stack.ss_size = sizeof spare;
    sigaltstack(&stack, nullptr);
    struct sigaction action{};
    action.sa_handler = end_at_signal;
    action.sa_flags = SA_ONSTACK | SA_NODEFER | SA_RESETHAND;
    for (int number : {SIGSEGV, SIGFPE, SIGILL, SIGABRT, SIGBUS, SIGTRAP}) sigaction(number, &action, nullptr);
#endif
}

struct Recorder {
    // A global of the program may be set before the streams are.
    std::ios_base::Init streams;
    Values values;
    std::deque<Call> calls{1};
    std::vector<Size> runs;
    // How many indices each probe has added.
    std::map<int, Size> added;
    Size values_in_step = 0, skipped = 0, least_skipped_depth = 0;

    Size depth() const { return calls.size() - 1; }

    template <class... Numbers> void event(const char* name, const std::string& last, Numbers... numbers) {
        std::string line = std::string("{\"") + name + "\":[";
        ((line += std::to_string(numbers) + ","), ...);
        values.write(line + last + "]}");
    }

    static long printed() {
        std::cout.flush();
        std::fflush(stdout);
        return lseek(1, 0, SEEK_CUR);
    }

    std::string variables() {
        std::string list;
        values.seen.clear();
        for (const Variable& variable : calls.back().variables) {
            if (!list.empty()) list += ",";
            list += Encoder(values, variable.name, 0).encode(variable.value, variable.sizes).json();
        }
        return "[" + list + "]";
    }

    void close_gap() {
        if (skipped) event("gap", std::to_string(printed()), skipped, least_skipped_depth);
        skipped = 0;
    }

    void snapshot(const char* name) {
        close_gap();
        event(name, variables(), calls.back().mark, calls.back().number, depth(), printed());
    }

    // Tells whether more cells are to be shown from now on.
    bool use_index(int probe, const char* axis, const std::string& key) {
        const bool is_letter = key.size() == 3 && key[0] == '\'';
        const long long index = is_letter ? key[1] : std::atoll(key.c_str());
        std::set<Size>& indices = values.used_indices[axis];
        const bool is_far = index >= static_cast<long long>(values.limits.short_row);
        const Limits& limits = values.limits;
        const Size usual = std::strchr(axis, ']') ? 2 * limits.short_row : limits.indices;
        const bool has_room = added[probe] < (values.work < limits.work ? usual : limits.late_runs);
        return is_far && has_room && indices.insert(index).second && ++added[probe];
    }
};

// It is never destroyed, as the program's globals may outlive it.
Recorder& recorder() {
    static Recorder* const only = (catch_crashes(), std::atexit(end), new Recorder);
    return *only;
}

void end() {
    // A crash in the recorder is not the program's, so that record gets no end.
    if (std::exchange(is_busy, true)) return;
    Recorder& it = recorder();
    if (!it.calls.back().is_recorded) {
        it.skipped = std::max<Size>(it.skipped, 2) - 1;
        it.snapshot("step");
    }
    it.close_gap();
    it.event("end", std::to_string(it.calls.back().number));
    std::fclose(it.values.record);
}

void* kept(void* block, Size bytes) {
    const Busy busy;
    if (block && !busy.was_busy) recorder().values.blocks[block] = bytes;
    return block;
}

void forget(void* block) {
    const Busy busy;
    if (!block || busy.was_busy) return;
    Values& values = recorder().values;
    values.blocks.erase(block);
    auto known = values.by_address.lower_bound({block, nullptr, false});
    while (known != values.by_address.end() && std::get<0>(known->first) == block) known = values.by_address.erase(known);
}

}  // namespace

void enter() {
    const Busy busy;
    if (!busy.was_busy) recorder().calls.push_back({++recorder().values.last_number, 0, {}, true});
}

bool step(int mark, std::initializer_list<Variable> variables) {
    const Busy busy;
    if (busy.was_busy) return true;
    Recorder& it = recorder();
    const Limits& limits = it.values.limits;
    Call& call = it.calls.back();
    call.mark = mark;
    call.variables = variables;
    it.runs.resize(std::max<Size>(it.runs.size(), mark + 1));
    call.is_recorded = it.runs[mark] < (it.values.work < limits.work ? limits.runs : limits.late_runs);
    if (call.is_recorded) {
        it.runs[mark]++;
        it.values.work += limits.step_work;
        it.values_in_step = 0;
        it.snapshot("step");
        return true;
    }
    if (!it.skipped) it.snapshot("skip");
    if (!it.skipped || it.depth() < it.least_skipped_depth) it.least_skipped_depth = it.depth();
    it.skipped++;
    return true;
}

void leave(int mark, std::initializer_list<Variable> variables) {
    const Busy busy;
    if (busy.was_busy) return;
    Recorder& it = recorder();
    Call& call = it.calls.back();
    call.mark = mark;
    call.variables = variables;
    if (call.is_recorded && !std::uncaught_exceptions()) it.snapshot("leave");
    it.calls.pop_back();
    if (it.calls.back().is_recorded) it.close_gap();
}

void note(int probe, const char* axis, Thing value) {
    const Busy busy;
    if (busy.was_busy) return;
    Recorder& it = recorder();
    if (!it.calls.back().is_recorded || (*axis && it.values_in_step >= it.values.limits.values)) return;
    it.values_in_step++;
    it.close_gap();
    it.values.seen.clear();
    const Value noted = Encoder(it.values, "value", 0).encode(value);
    if (*axis && it.use_index(probe, axis, noted.text)) it.variables();
    it.event("value", noted.json(), probe, it.calls.back().number);
}

Block malloc(Size bytes) { return {kept(std::malloc(bytes), bytes)}; }

Block calloc(Size count, Size bytes) { return {kept(std::calloc(count, bytes), count * bytes)}; }

Block realloc(void* old, Size bytes) {
    forget(old);
    return {kept(std::realloc(old, bytes), bytes)};
}

void free(void* block) {
    forget(block);
    std::free(block);
}

}  // namespace gridjudge

void* operator new(std::size_t bytes) {
    void* const block = gridjudge::malloc(bytes ? bytes : 1);
    return block ? block : throw std::bad_alloc();
}

void operator delete(void* block) noexcept { gridjudge::free(block); }

void operator delete(void* block, std::size_t) noexcept { gridjudge::free(block); }
