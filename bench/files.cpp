// Reading and drawing 4096x4096. The baseline reads the same file's lines with std::getline.

#include <fstream>
#include <sstream>

#include <wayfield/io/picture.hpp>
#include <wayfield/io/read_map.hpp>
#include <wayfield/io/write.hpp>
#include <wayfield/wayfield.hpp>

#include "compare.hpp"

namespace wayfield::bench {
namespace {

void read_large_map(benchmark::State& state, const std::string& header) {
    const TemporaryFile file{"map.txt"};
    std::ostringstream drawn;
    write_text_map(generate_terrain({GridKind::square4, 4096, 4096}, {.max_price = header.empty() ? 9 : 1}),
                   drawn);
    std::string rows = drawn.str();
    if (!header.empty()) std::ranges::replace(rows, '#', '@');
    std::ofstream{file.path} << header << rows;
    compare(
        state, [&] { read_map(file.path); }, [&] { read_lines(file.path); });
}

/// The baseline computes the field that is drawn.
void draw_large_field(benchmark::State& state) {
    const FaceGraph graph{generate_terrain({GridKind::hex_odd_r, 4096, 4096})};
    const FaceId source = central_face(graph);
    const Picture picture{graph, distance_field(graph, source)};
    const TemporaryFile file{"field.png"};
    compare(
        state, [&] { draw(picture, file.path); }, [&] { distance_field(graph, source); });
}

}  // namespace

void add_file_benchmarks() {
    add("files/read_text", [](benchmark::State& state) { read_large_map(state, ""); });
    add("files/read_moving_ai", [](benchmark::State& state) {
        read_large_map(state, "type octile\nheight 4096\nwidth 4096\nmap\n");
    });
    add("files/draw_png", draw_large_field);
}

}  // namespace wayfield::bench
