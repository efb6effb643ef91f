// What an instrumented program calls. It includes next to nothing, so that it takes no name from the
// program, and so it knows a container by its members.
#pragma once

#include <initializer_list>

namespace gridjudge {

using Size = decltype(sizeof 0);
class Description;

struct Type {
    Size size;
    void (*describe)(const void* value, Description& description);
};

// A value of any type.
struct Thing {
    const void* address;
    const Type* type;
};

template <class T> Thing thing(const T& value);

// A value tells here what it is: it calls one of the first group, or `open` and then some of the rest.
class Description {
public:
    virtual void whole(long long value) = 0;
    virtual void natural(unsigned long long value) = 0;
    virtual void real(double value) = 0;
    virtual void word(const char* word) = 0;
    virtual void text(char quote, const char* letters, Size length) = 0;
    virtual void pointer(Thing target) = 0;
    virtual void array(Thing first, Size length) = 0;

    virtual void open(const char* kind, Size length) = 0;
    // The first index from this one on that is worth showing.
    virtual Size wanted_from(Size index) = 0;
    virtual void item(Size index, Thing value) = 0;
    // Tells whether there is room for another.
    virtual bool entry(Thing key, Thing value) = 0;
    virtual void field(const char* name, Thing value) = 0;

protected:
    ~Description() = default;
};

// Of the overloads that fit a type, that of the highest rank is chosen.
template <int N> struct Rank : Rank<N - 1> {};
template <> struct Rank<0> {};
template <bool> struct When {};
template <> struct When<true> { using Void = void; };

template <class T> void describe(const T*, Description& to, Rank<0>) { to.word("<?>"); }

#define GRIDJUDGE_NUMBER(Number, method) \
    inline void describe(const Number* value, Description& to, Rank<9>) { to.method(*value); }
GRIDJUDGE_NUMBER(signed char, whole)
GRIDJUDGE_NUMBER(short, whole)
GRIDJUDGE_NUMBER(int, whole)
GRIDJUDGE_NUMBER(long, whole)
GRIDJUDGE_NUMBER(long long, whole)
GRIDJUDGE_NUMBER(unsigned char, natural)
GRIDJUDGE_NUMBER(unsigned short, natural)
GRIDJUDGE_NUMBER(unsigned, natural)
GRIDJUDGE_NUMBER(unsigned long, natural)
GRIDJUDGE_NUMBER(unsigned long long, natural)
GRIDJUDGE_NUMBER(float, real)
GRIDJUDGE_NUMBER(double, real)
GRIDJUDGE_NUMBER(long double, real)

inline void describe(const char* value, Description& to, Rank<9>) { to.text('\'', value, 1); }

// One that was never set may be any byte.
inline void describe(const bool* value, Description& to, Rank<9>) {
    to.word(*reinterpret_cast<const char*>(value) ? "true" : "false");
}

template <class T> auto describe(const T* value, Description& to, Rank<8>) -> typename When<__is_enum(T)>::Void {
    to.whole(static_cast<long long>(*value));
}

template <class T, Size N> void describe(const T (*value)[N], Description& to, Rank<8>) { to.array(thing((*value)[0]), N); }

template <class T> auto describe(T* const* value, Description& to, Rank<8>) -> decltype(void(sizeof(T))) {
    to.pointer(thing(**value));
}

// The program's own struct or class, to which the judge has added this method.
template <class T> auto describe(const T* value, Description& to, Rank<7>) -> decltype(value->gridjudge_fields(to)) {
    to.open("object", 0);
    value->gridjudge_fields(to);
}

template <class T> auto describe(const T* value, Description& to, Rank<6>) -> decltype(to.text('"', value->c_str(), 0)) {
    to.text('"', value->c_str(), value->size());
}

template <class T> auto describe(const T* value, Description& to, Rank<6>) -> decltype(void(value->first), void(value->second)) {
    to.open("tuple", 2);
    to.item(0, thing(value->first));
    to.item(1, thing(value->second));
}

// With this, `get<0>(tuple)` parses, and finds the library's own.
template <Size> void get();

template <class T> void describe_parts(const T&, Description&, Rank<0>) {}

template <class T, int N> void describe_parts(const T& tuple, Description& to, Rank<N>) {
    describe_parts(tuple, to, Rank<N - 1>());
    to.item(N - 1, thing(get<N - 1>(tuple)));
}

template <template <class...> class Tuple, class... Parts>
auto describe(const Tuple<Parts...>* value, Description& to, Rank<5>) -> decltype(void(get<0>(*value))) {
    to.open("tuple", sizeof...(Parts));
    describe_parts(*value, to, Rank<sizeof...(Parts)>());
}

template <class T> void describe_items(const char* kind, const T& items, Description& to) {
    to.open(kind, items.size());
    for (Size at = to.wanted_from(0); at < items.size(); at = to.wanted_from(at + 1)) {
        const typename T::value_type& item = items[at];
        to.item(at, thing(item));
    }
}

// A queue or a stack keeps its items in a protected member.
template <class Adaptor> struct Opened : Adaptor {
    static const typename Adaptor::container_type& items(const Adaptor& adaptor) { return adaptor.*&Opened::c; }
};

template <class T> auto describe(const T* value, Description& to, Rank<5>) -> decltype(void(sizeof(typename T::value_compare)), void(value->top())) {
    T copy = *value;
    to.open("heap", copy.size());
    for (Size at = 0; !copy.empty() && to.wanted_from(at) == at; at++, copy.pop()) to.item(at, thing(copy.top()));
}

template <class T> auto adaptor_kind(const T* value, Rank<1>) -> decltype(value->top(), +"") { return "stack"; }
template <class T> const char* adaptor_kind(const T*, Rank<0>) { return "queue"; }

template <class T> auto describe(const T* value, Description& to, Rank<4>) -> decltype(void(sizeof(typename T::container_type))) {
    describe_items(adaptor_kind(value, Rank<1>()), Opened<T>::items(*value), to);
}

template <class T> auto describe(const T* value, Description& to, Rank<3>) -> decltype(void(sizeof(typename T::mapped_type))) {
    to.open("map", value->size());
    for (const auto& entry : *value)
        if (!to.entry(thing(entry.first), thing(entry.second))) break;
}

template <class T> auto describe(const T* value, Description& to, Rank<2>) -> decltype(void(sizeof(typename T::key_type))) {
    to.open("set", value->size());
    for (const auto& key : *value)
        if (!to.entry(thing(key), thing(key))) break;
}

template <class T> auto describe(const T* value, Description& to, Rank<2>) -> decltype(void(sizeof(typename T::value_type)), void((*value)[value->size()]), void(value->back())) {
    describe_items("list", *value, to);
}

template <class T> auto describe(const T* value, Description& to, Rank<2>) -> decltype(void(value->test(0))) {
    to.open("array", value->size());
    for (Size at = to.wanted_from(0); at < value->size(); at = to.wanted_from(at + 1)) to.item(at, thing(value->test(at)));
}

template <class T> auto describe(const T* value, Description& to, Rank<1>) -> decltype(void(value->begin()), void(value->size())) {
    to.open("list", value->size());
    Size at = 0;
    for (auto item = value->begin(); item != value->end() && to.wanted_from(at) == at; ++item) to.item(at++, thing(*item));
}

template <class T> void describe_any(const void* value, Description& to) {
    describe(static_cast<const T*>(value), to, Rank<9>());
}

template <class T> Thing thing(const T& value) {
    static const Type type{sizeof(T), describe_any<T>};
    return {(const void*)__builtin_addressof(value), &type};
}

struct Variable {
    const char* name;
    Thing value;
    // No template takes an array whose length is a variable. So that comes as its first number, with
    // the sizes in bytes of the whole, of a row, and so on.
    Size sizes[4];
};

bool step(int mark, std::initializer_list<Variable> variables);
void enter();
void leave(int mark, std::initializer_list<Variable> variables);
void note(int probe, const char* axis, Thing value);

// It calls `leave` however a function ends.
template <class Leave> struct Guard {
    Leave leave;
    ~Guard() { leave(); }
};

// `(Note{…}, value)` notes the value and gives it back. Unlike a function, a comma takes `void` too.
struct Note {
    int probe;
    const char* axis;
};

template <class T> T&& operator,(Note at, T&& value) {
    note(at.probe, at.axis, thing(value));
    return static_cast<T&&>(value);
}

// A block's length is kept, so that a pointer to it can be shown as an array. It turns into any
// pointer, as `void*` does in C.
struct Block {
    void* address;
    template <class T> operator T*() const { return static_cast<T*>(address); }
};

Block malloc(Size bytes);
Block calloc(Size count, Size bytes);
Block realloc(void* old, Size bytes);
void free(void* block);

}  // namespace gridjudge
