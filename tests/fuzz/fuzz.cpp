// Feeds one parser, which WAYFIELD_FUZZ_TARGET names. Anything but an answer or an `Error` is a finding.
#include <fstream>
#include <sstream>

#include <boost/crc.hpp>

#include <wayfield/io/formula.hpp>
#include <wayfield/io/requirement.hpp>
#include <wayfield/io/rules_file.hpp>
#include <wayfield/io/saved_map.hpp>
#include <wayfield/io/scenario.hpp>
#include <wayfield/wayfield.hpp>

#include <wayfield/io/slope_text.hpp>

#include "batches/batch_files.hpp"
#include "files/strings.hpp"
#include "rules/cost_table.hpp"

namespace {

using namespace wayfield;

/// In the working folder, where the ROS samples' image lies too.
std::filesystem::path as_file(const std::string& bytes) {
    std::ofstream{"input", std::ios::binary} << bytes;
    return "input";
}

/// That of tests/stored/v1/field.txt, whose indexes are the samples.
const FaceGraph& small_graph() {
    static const FaceGraph graph{read_map("field.txt", {.grid = GridKind::square8})};
    return graph;
}

/// The parts of the input after each form feed are the files that a Tiled map or LDtk project names, in turn.
Map read_with_parts(const std::string& bytes) {
    const std::vector<std::string_view> parts = io::split(bytes, '\f');
    std::size_t next = 0;
    const FileSource source{[&](const std::filesystem::path&) {
                                return next < parts.size() ? std::optional{std::string{parts[next++]}}
                                                           : std::nullopt;
                            },
                            [&](const std::filesystem::path&) {
                                return std::vector<std::string>{
                                    bytes.find("Bog") == std::string::npos ? "m_1_0.tmx" : "p.tiled-project"};
                            }};
    return read_map("input", {}, source);
}

void fuzz_map(const std::string& format, const std::string& bytes) {
    const Map map =
        format == "linked" ? read_with_parts(bytes) : read_map(as_file(bytes), {.format = format});
    if (map.face_count() < 10'000) Reachability{FaceGraph{map, Rules{}.cost("*", 1)}}.update();
}

/// Mends the checksums, which no mutation would pass.
void fuzz_index(std::string bytes) {
    constexpr std::size_t magic_size = 8;
    constexpr std::size_t header_end = 112;
    if (bytes.size() < header_end + 8) return;
    for (const std::size_t end : {header_end, bytes.size() - 4}) {
        boost::crc_32_type checksum;
        checksum.process_bytes(bytes.data() + magic_size, end - magic_size);
        const std::uint32_t sum = checksum.checksum();
        std::memcpy(bytes.data() + end, &sum, sizeof sum);
    }
    std::istringstream in{bytes};
    PathFinder finder{small_graph()};
    finder.use(SearchIndex::read(in, small_graph()));
    static const std::vector<Trip> trips = random_trips(small_graph(), 20);
    for (const auto [from, to] : trips) finder.find(from, to);
}

/// Mends the size and the checksum.
void fuzz_saved(std::string bytes) {
    const std::uint64_t size = bytes.size();
    if (size < 24) return;
    std::memcpy(bytes.data() + 12, &size, sizeof size);
    boost::crc_32_type checksum;
    checksum.process_bytes(bytes.data(), size - 4);
    const std::uint32_t sum = checksum.checksum();
    std::memcpy(bytes.data() + size - 4, &sum, sizeof sum);
    std::istringstream in{bytes};
    Reachability{read_graph(in)}.update();
}

void fuzz_batch(const std::string& bytes) {
    Batch batch{small_graph()};
    std::ostringstream out;
    const std::filesystem::path file = as_file(bytes);
    if (bytes.size() % 2 == 0)
        answer_pairs(batch, file, true, {.stream = &out});
    else
        answer_matrix(batch, file, file, {.stream = &out});
}

void fuzz(const std::string& target, const std::string& bytes) {
    const Map& map = small_graph().map();
    static const Reachability reachability{small_graph()};
    if (target == "index") return fuzz_index(bytes);
    if (target == "wayfield") return fuzz_saved(bytes);
    if (target == "batch") return fuzz_batch(bytes);
    if (target == "scenario") return static_cast<void>(read_scenario(as_file(bytes)).trips(map));
    if (target == "rules") return void(FaceGraph{map, RulesFile{as_file(bytes)}.rules_for(map)});
    if (target == "formula")
        return void(formula_heuristic(small_graph(), bytes)(map.face(0, 3), map.face(5, 1)));
    if (target == "slope")
        return void(FaceGraph{map.with_values(PartKind::face, height_values, Numbers(map.face_count())),
                              Rules{}.slope(parse_slope(bytes))});
    if (target == "cost_table") {
        Rules rules;
        io::apply_cost_table(as_file(bytes), map, rules);
        return;
    }
    if (target == "requirement") return void(Requirement{bytes}.check(reachability));
    fuzz_map(target, bytes);
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    static const std::string target = std::getenv("WAYFIELD_FUZZ_TARGET");
    small_graph();
    try {
        fuzz(target, {data, data + size});
    } catch (const Error&) {
        return 0;
    }
    return 0;
}
