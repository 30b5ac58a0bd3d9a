// The header, the order of the records, and the checksum. Nothing is unpacked until the size and the checksum
// are found to be right.
#include "saved/map_bytes.hpp"

#include <istream>

#include <boost/crc.hpp>

#include "saved/records.hpp"

namespace wayfield::io {
namespace {

// As in PNG, a transfer as text would spoil the first or the last byte.
constexpr std::string_view saved_magic = "\x89WAYMAP\n";
constexpr std::uint64_t saved_version = 3;
constexpr std::size_t saved_header_size = 20;
constexpr std::size_t saved_checksum_size = 4;

std::uint64_t saved_checksum(std::string_view bytes) {
    boost::crc_32_type sum;
    sum.process_bytes(bytes.data(), bytes.size());
    return sum.checksum();
}

/// Of the whole file, by its header.
std::uint64_t declared_size(std::string_view bytes) {
    if (!saved_magic.starts_with(bytes.substr(0, saved_magic.size()))) detail::fail("this is no saved map");
    if (bytes.size() < saved_header_size) detail::fail("the saved map is cut off within its header");
    const std::uint64_t version = fixed_value(bytes.substr(8, 4));
    if (version > saved_version)
        detail::fail("the saved map has version ", version, ", which needs a later Wayfield");
    const std::uint64_t size = fixed_value(bytes.substr(12, 8));
    if (version == 0 || size < saved_header_size + saved_checksum_size)
        detail::fail("the saved map is damaged: its header makes no sense");
    return size;
}

void pack_values(Packer& out, const Map& map, PartKind kind) {
    out.list(map.value_names(kind), [&](const std::string& name) {
        const Values& values = *map.values(kind, name);
        const auto* const texts = std::get_if<Texts>(&values);
        out.text(name);
        out.flag(texts != nullptr);
        texts != nullptr ? out.texts(*texts) : out.numbers(std::get<Numbers>(values));
    });
}

void pack_map(Packer& out, const Map& map) {
    const Map original = map.original();
    pack_shape(out, original);
    pack_ground(out, original);
    for (const PartKind kind : {PartKind::face, PartKind::edge, PartKind::vertex})
        pack_values(out, original, kind);
    out.flag(map.is_dual());
    if (!map.is_dual()) return;
    pack_dual_shape(out, map);
    pack_ground(out, map);
}

Map unpack_map(Unpacker& in) {
    Map map = unpack_ground(in, unpack_shape(in));
    for (const PartKind kind : {PartKind::face, PartKind::edge, PartKind::vertex}) {
        in.list([&] {
            const std::string name = in.text();
            map = map.with_values(kind, name, in.flag() ? Values{in.texts()} : Values{in.numbers()});
        });
    }
    return in.flag() ? unpack_ground(in, unpack_dual_shape(in, map)) : map;
}

std::string packed_rules(Rules rules) {
    if (std::ranges::any_of(rules.rule_set().portals, &detail::Portal::is_stairway))
        std::erase_if(rules.rule_set_to_change().portals, std::mem_fn(&detail::Portal::is_stairway));
    Packer out;
    pack_rules(out, rules);
    return std::move(out.bytes);
}

}  // namespace

std::string to_saved_bytes(const Map& map, const Rules& rules) {
    Packer out{std::string(saved_header_size, '\0')};
    pack_map(out, map);
    const std::string rule_bytes = packed_rules(rules);
    const bool has_rules = rule_bytes != packed_rules({});
    out.flag(has_rules);
    if (has_rules) out.bytes += rule_bytes;

    std::string header{saved_magic};
    append_fixed(header, saved_version, 4);
    append_fixed(header, out.bytes.size() + saved_checksum_size, 8);
    out.bytes.replace(0, saved_header_size, header);
    append_fixed(out.bytes, saved_checksum(out.bytes), saved_checksum_size);
    return std::move(out.bytes);
}

MapFile from_saved_bytes(std::string_view bytes) {
    const std::uint64_t size = declared_size(bytes);
    if (bytes.size() < size)
        detail::fail("the saved map is cut off: it has ", bytes.size(), " of ", size, " bytes");
    return detail::blame("the saved map is damaged", [&] {
        if (bytes.size() > size) detail::fail(bytes.size() - size, " bytes follow its end");
        const std::string_view summed = bytes.substr(0, bytes.size() - saved_checksum_size);
        if (saved_checksum(summed) != fixed_value(bytes.substr(summed.size())))
            detail::fail("its checksum is wrong");
        Unpacker in{summed.substr(saved_header_size), fixed_value(bytes.substr(8, 4))};
        MapFile file{unpack_map(in)};
        file.notes = file.map.notes();
        if (in.flag()) file.rules = unpack_rules(in, file.map);
        if (in.bytes_left() != 0) detail::fail(in.bytes_left(), " bytes follow its content");
        return file;
    });
}

bool starts_as_saved_map(std::string_view bytes) {
    return bytes.starts_with(saved_magic);
}

std::string take_saved_bytes(std::istream& in) {
    std::string bytes;
    // In pieces, so that a header which claims a huge size costs nothing.
    const auto fill_to = [&](std::uint64_t size) {
        constexpr std::uint64_t piece = 1U << 20U;
        while (in && bytes.size() < size) {
            const std::size_t filled = bytes.size();
            bytes.resize(static_cast<std::size_t>(std::min<std::uint64_t>(size, filled + piece)));
            in.read(bytes.data() + filled, static_cast<std::streamsize>(bytes.size() - filled));
            bytes.resize(filled + static_cast<std::size_t>(in.gcount()));
        }
    };
    fill_to(saved_header_size);
    if (bytes.empty()) detail::fail("the stream is empty, or cannot be read");
    fill_to(declared_size(bytes));
    return bytes;
}

}  // namespace wayfield::io
