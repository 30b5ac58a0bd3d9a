// Arguments for the C interface: mostly sensible, and now and then null, out of range or of another kind.
// Each lies in an allocation of its exact size, so that AddressSanitizer sees any access beyond it.
#pragma once

#include <wayfield/wayfield.h>

#include <cmath>
#include <functional>
#include <limits>
#include <map>
#include <memory>
#include <random>
#include <string>
#include <vector>

namespace wayfield::test {

class Arguments {
public:
    static constexpr int side = 6;
    static constexpr uint32_t faces = side * side;

    template <class Item>
    struct List {
        Item* items = nullptr;
        std::size_t size = 0;
        std::size_t* count = nullptr;
    };

    explicit Arguments(unsigned seed) : random_(seed) {}

    std::size_t below(std::size_t limit) { return random_() % limit; }
    bool one_in(std::size_t chances) { return below(chances) == 0; }

    wayfield_bool flag() { return is_bad() ? -7 : any_of({0, 1}); }
    int32_t choice(std::initializer_list<int32_t> known) {
        return is_bad() ? any_of({-2, 14, 256, INT32_MIN}) : any_of(known);
    }
    uint64_t uint64_t_value(std::string_view /*name*/) { return random_(); }
    uint32_t uint32_t_value(std::string_view name) {
        if (is_bad()) return any_of<uint32_t>({faces, 1000, 1U << 31U, WAYFIELD_NONE});
        if (name == "sizes") return 3;
        const bool is_small = name == "corners" || name.starts_with("terrain") || name == "source" ||
                              name == "agent" || name == "ring";
        return static_cast<uint32_t>(below(is_small ? 3 : faces));
    }
    int32_t int32_t_value(std::string_view name) {
        if (is_bad()) return any_of({-1, 0, 1, 7, INT32_MIN, INT32_MAX});
        if (name == "room_size") return 4;
        return name == "columns" || name == "rows" ? side : any_of({0, 0, 1, 1, 2});
    }
    double double_value(std::string_view /*name*/) {
        using Limits = std::numeric_limits<double>;
        if (is_bad())
            return any_of({-1.0, -HUGE_VAL, Limits::quiet_NaN(), Limits::max(), Limits::denorm_min(), 1e17});
        return one_in(20) ? HUGE_VAL : any_of({0.0, 0.3, 1.0, 1.0, 1.5, 2.0, 4.0, 5.5});
    }
    const char* text(std::string_view name) {
        if (is_bad()) return any_of<const char*>({nullptr, "", "\xff\xfe", "((", "*^*", "1/0"});
        if (name == "rows") return any_of({"......", "..#...", ".2..9.", "#....#", "..T..."});
        if (name == "heuristic") return any_of({"manhattan", "exact", "landmarks", "2 * euclidean"});
        if (name == "model") return any_of({"", "", "tobler", "1 + abs(s)"});
        return any_of({".", "T", "*", "#", "wall", "height", "kind", "spawn"});
    }

    wayfield_progress progress() {
        return any_of<wayfield_progress>(
            {nullptr, [](void*, double) { return 1; }, [](void*, double) { return 0; }});
    }
    wayfield_estimate estimate() {
        return any_of<wayfield_estimate>({nullptr, [](void*, uint32_t from, uint32_t) { return from / 9.0; },
                                          [](void*, uint32_t, uint32_t) { return std::nan(""); }});
    }
    wayfield_run_tasks run_tasks() {
        const wayfield_run_tasks backward = [](void*, wayfield_task task, void* work, uint32_t count) {
            while (count > 0) task(work, --count);
        };
        return any_of<wayfield_run_tasks>(
            {nullptr, backward, backward, [](void*, wayfield_task, void*, uint32_t) {}});
    }

    template <class Item>
    Item* pointer(const Item& item) {
        return is_bad() ? nullptr : &(*allocate<Item>(1) = item);
    }
    template <class Options>
    const Options* options(Options given) {
        if (is_bad()) given.size = any_of<uint32_t>({0, 4, given.size - 4, given.size + 8, WAYFIELD_NONE});
        return one_in(3) ? nullptr : pointer(given);
    }
    template <class Draw>
    auto list(std::string_view name, const Draw& draw) {
        using Item = decltype(draw());
        const bool is_by_face = name == "numbers" || name == "terrains" || (name == "prices" && one_in(2));
        std::size_t size = is_by_face ? faces : name == "rows" ? side : below(4);
        if (name == "names") size = 3;
        // Left to chance, these would hardly ever make a triangle.
        if (name == "vertices" || name == "corners") size = 3;
        if (name == "sizes") size = 1;
        if (is_bad()) size = below(9);
        auto* const items = allocate<Item>(size);
        for (std::size_t i = 0; i < size; ++i) items[i] = draw();
        return List<const Item>{is_bad() ? nullptr : items, is_bad() ? SIZE_MAX : size};
    }
    /// A mask, or what some call has written.
    List<const char> bytes(std::string_view name) {
        if (name == "keeps") return list("numbers", [&] { return static_cast<char>(below(9)); });
        std::string text = written_[below(written_.size())];
        if (is_bad()) text[below(text.size())] = 'x';
        if (is_bad()) text.resize(below(text.size()));
        auto* const items = allocate<char>(text.size());
        return {is_bad() ? nullptr : items, text.copy(items, text.size())};
    }
    template <class Item>
    List<Item> buffer() {
        const auto size = any_of<std::size_t>({0, 2, faces, 8000, 8000});
        const List<Item> made{is_bad() ? nullptr : allocate<Item>(size), size, pointer<std::size_t>(0)};
        if constexpr (std::is_same_v<Item, char>) {
            on_success_ = [=, this] {
                if (made.items != nullptr && *made.count > 20) written_.emplace_back(made.items, *made.count);
            };
        }
        return made;
    }

    template <class Handle>
    Handle* handle(bool is_optional) {
        const Pool& pool =
            pools_[is_bad() ? static_cast<std::size_t>(below(pools_.size() + 1)) : kind_of<Handle>()];
        if (pool.empty() || (is_optional && one_in(2))) return nullptr;
        return static_cast<Handle*>(pool[below(pool.size())].get());
    }
    /// It may take the place of an older one, which is then freed before what was made from it.
    template <class Handle>
    Handle** new_handle(void (*free)(Handle*)) {
        auto** const place = pointer<Handle*>(nullptr);
        on_success_ = [=, this] {
            Pool& pool = pools_[kind_of<Handle>()];
            if (pool.size() == 2) pool.erase(pool.begin() + any_of({0, 1}));
            pool.emplace_back(*place, free);
        };
        return place;
    }

    void end_call(wayfield_status status) {
        if (status == WAYFIELD_OK && on_success_) on_success_();
        on_success_ = {};
        memory_.clear();
        is_careful_ = !one_in(4);
    }

private:
    using Pool = std::vector<std::shared_ptr<void>>;

    bool is_bad() { return !is_careful_ && one_in(5); }

    template <class Item>
    Item any_of(std::initializer_list<Item> items) {
        return items.begin()[below(items.size())];
    }
    template <class Item>
    Item* allocate(std::size_t count) {
        auto* const items = new Item[count];
        memory_.emplace_back(items, [](const Item* all) { delete[] all; });
        return items;
    }
    template <class Handle>
    static std::size_t kind_of() {
        static const std::size_t kind = kinds++;
        return kind;
    }

    static inline std::size_t kinds = 0;
    std::mt19937 random_;
    bool is_careful_ = true;
    Pool memory_;
    std::map<std::size_t, Pool> pools_;
    std::vector<std::string> written_{"....\n.#..\n....\n"};
    std::function<void()> on_success_;
};

}  // namespace wayfield::test
