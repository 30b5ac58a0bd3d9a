#include <boost/crc.hpp>

#include <wayfield/io/read_map.hpp>

#include "readers/map_file.hpp"
#include "support/catch.hpp"
#include "support/scratch.hpp"

namespace wayfield::test {
namespace {

using namespace std::string_literals;

/// The colours of the pixels, row by row.
std::string pixels_of(const std::string& bytes) {
    const Map map = read_map(Scratch{}.write("a", bytes), {.pixels = Pixels::colours});
    std::string names;
    for (const FaceId face : map.faces()) names += map.terrain().name(map.terrain().of(face)) + ' ';
    return names;
}

constexpr const char* black_at_top_left = "#000000 #ffffff #ffffff #ffffff #ffffff #ffffff ";

std::string low_first(std::size_t value, int size = 4) {
    std::string bytes;
    for (int i = 0; i < size; ++i) bytes += static_cast<char>(value >> (8 * i));
    return bytes;
}

std::string bmp_of(const std::string& header, const std::string& pixels) {
    return "BM" + low_first(14 + header.size() + pixels.size()) + low_first(0) +
           low_first(14 + header.size()) + header + pixels;
}

/// For 3 by 2 pixels. `table` is the palette or the masks.
std::string bmp_header(unsigned depth, unsigned compression, const std::string& table = "", int height = 2) {
    return low_first(40) + low_first(3) + low_first(static_cast<std::size_t>(height)) + low_first(1, 2) +
           low_first(depth, 2) + low_first(compression) + std::string(20, '\0') + table;
}

std::string png_chunk(const std::string& type, const std::string& data) {
    const auto high_first = [](std::size_t value) {
        const std::string bytes = low_first(value);
        return std::string{bytes.rbegin(), bytes.rend()};
    };
    const std::string body = type + data;
    boost::crc_32_type checksum;
    checksum.process_bytes(body.data(), body.size());
    return high_first(data.size()) + body + high_first(checksum.checksum());
}

TEST_CASE("Each kind of Netpbm image is read, with comments wherever they may stand", "[io]") {
    const std::string bytes =
        GENERATE("P1 3 2 10#c\n0 000"s, "P2#c\n3 2# c\r9#c\n0 9 9\f9 9 9#c"s,
                 "P3 3 2 1 0 0 0 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1"s, "P4 3 2\n\x9F\x1F"s,
                 "P5#c\n3\v2 255#c\n\0\xFF\xFF\xFF\xFF\xFF"s, "P6 3 2 35\n\0\0\0"s + std::string(15, '#'));
    CHECK(pixels_of(bytes) == black_at_top_left);
}

TEST_CASE("A Netpbm image that disagrees with its header is refused", "[io]") {
    CHECK_THROWS_WITH(pixels_of("P5 2 1 9\n\x01\x0A"),
                      says("the pixel at 1,0 is 10, above the greatest grey"));
    CHECK_THROWS_WITH(pixels_of("P2 2 1 9 1 2 3"), says("more than its header's 2 by 1"));
    CHECK_THROWS_WITH(pixels_of("P5\r\n2 1\r\n255\r\nab"), says("CR LF"));
    CHECK_THROWS_WITH(pixels_of("P4 9 1\na"), says("cut off"));
    CHECK(read_map_file(Scratch{}.write("a", "P2#.\n....\n")).format == "text");
}

TEST_CASE("Each kind of BMP is read, and none that is cut off", "[io]") {
    const std::string palette = low_first(0xFFFFFF) + low_first(0);
    const std::string white(12, '\xFF');
    const std::string bytes = GENERATE_COPY(
        bmp_of(bmp_header(1, 0, palette), "\0\0\0\0\x80\0\0\0"s),
        bmp_of(bmp_header(4, 0, palette, -2), "\x10\0\0\0\0\0\0\0"s),
        bmp_of(bmp_header(8, 0, palette), "\0\0\0\0\x01\0\0\0"s),
        bmp_of(bmp_header(8, 1, palette), "\x04\0\0\0\0\x03\x01\0\0\0\0\x01"s),
        bmp_of(bmp_header(8, 1, palette), "\0\x03\0\0\0\0\0\0\x01\x01\x02\0\0\x01"s),
        bmp_of(bmp_header(4, 2, palette), "\0\x03\0\0\0\0\x02\x10\x01\0\0\x01"s),
        bmp_of(bmp_header(16, 0), white.substr(4) + "\0\0\xFF\x7F\xFF\x7F\0\0"s),
        bmp_of(bmp_header(16, 3, low_first(0xF800) + low_first(0x7E0) + low_first(0x1F)),
               white.substr(4) + "\0\0"s + white.substr(6)),
        bmp_of(bmp_header(24, 0), white + "\0\0\0"s + white.substr(3)),
        bmp_of(bmp_header(32, 0), white + low_first(0) + low_first(0xFFFFFF) + low_first(0xFFFFFF)),
        bmp_of(low_first(12) + "\x03\0\x02\0\x01\0\x01\0\xFF\xFF\xFF\0\0\0"s, "\0\0\0\0\x80\0\0\0"s));
    CHECK(pixels_of(bytes) == black_at_top_left);
    CHECK_THROWS_WITH(pixels_of(bytes.substr(0, bytes.size() - 4)), says("a: the image is cut off"));
}

TEST_CASE("A BMP has its own colours and transparency, and no pixel is made up", "[io]") {
    const std::string masks =
        low_first(0xFF) + low_first(0xFF00) + low_first(0xFF0000) + low_first(0xFF000000);
    CHECK(pixels_of(bmp_of(bmp_header(32, 6, masks, 1), "\x01\x02\x03\xFF\0\0\0\0\0\0\0\xFF"s)) ==
          "#010203 transparent #000000 ");
    CHECK(pixels_of(bmp_of(bmp_header(24, 0, "", 1), "\x01\x02\x03\0\0\0\0\0\0"s)) ==
          "#030201 #000000 #000000 ");
    CHECK_THROWS_WITH(pixels_of(bmp_of(bmp_header(8, 0, low_first(0), 1), "\0\x01\0\0"s)),
                      says("1,0 is not in its palette"));
    CHECK_THROWS_WITH(pixels_of(bmp_of(bmp_header(8, 1, low_first(0)), "\x03\0\0\x01"s)),
                      says("leave pixels out"));
    CHECK_THROWS_WITH(pixels_of(bmp_of(bmp_header(0, 4), "")), says("save it as PNG"));
    CHECK_THROWS_WITH(pixels_of(bmp_of(bmp_header(8, 1, low_first(0), 9'000'000), "\x03\0"s)),
                      says("too short for 3 by 9000000"));
}

TEST_CASE("A PNG opens despite a flawed chunk, but not despite flawed pixels", "[io]") {
    // Two rows of one opaque white pixel, stored without compression.
    const std::string rows = "\x78\x01\x01\x06\0\xF9\xFF\0\xFF\xFF\0\xFF\xFF\x0B\xFA\x03\xFD"s;
    const auto png = [&](char height, const std::string& chunk) {
        return "\x89PNG\r\n\x1A\n" + png_chunk("IHDR", "\0\0\0\x01\0\0\0"s + height + "\x08\x04\0\0\0"s) +
               chunk + png_chunk("IDAT", rows) + png_chunk("IEND", "");
    };
    for (const std::string& chunk :
         {png_chunk("tRNS", "\0\xFF"s), png_chunk("PLTE", "abc"), png_chunk("gAMA", "")})
        CHECK(pixels_of(png(2, chunk)) == "#ffffff #ffffff ");
    CHECK_THROWS_WITH(pixels_of(png(1, "")), says("the image is damaged"));
    CHECK_THROWS_WITH(pixels_of(png(3, "")), says("the image is damaged"));
}

/// A ROS map of the image, with these keys besides its place.
MapFile read_ros(const std::string& image, const std::string& keys) {
    const Scratch scratch;
    scratch.write("picture", image);
    return read_map_file(scratch.write(
        "a.yaml", "image: picture\nresolution: 1\norigin: [0, 0, 0]\noccupied_thresh: 0.65\n" + keys));
}

TEST_CASE("A ROS map's image may be a BMP, and any number but 0 negates it", "[io]") {
    const std::string bmp = bmp_of(bmp_header(24, 0, "", 1), "\0\0\0\xFE\xFE\xFE\xFE\xFE\xFE"s);
    CHECK(FaceGraph{read_ros(bmp, "free_thresh: 0.2\n").map}.open_face_count() == 2);
    CHECK(FaceGraph{read_ros(bmp, "free_thresh: 0.2\nnegate: 2\n").map}.open_face_count() == 1);
}

TEST_CASE("In a raw cost map the robot collides at 99", "[io]") {
    const Map map = read_ros("P2 4 1 255 0 98 99 100", "free_thresh: 0.2\nmode: raw\n").map;
    const FaceGraph graph{map, Rules{}.cost("*", 3)};
    CHECK(graph.price(FaceId{1}) == 3);
    CHECK_FALSE(graph.is_open(FaceId{2}));
    CHECK(FaceGraph{map, Rules{}.cost("inscribed", 9)}.price(FaceId{2}) == 9);
}

TEST_CASE("The grey of unknown ground needs a price where a threshold calls it free", "[io]") {
    const std::string image = "P2 3 1 255 254 205 206";
    const MapFile file = read_ros(image, "free_thresh: 0.25\n");
    CHECK_THAT(file.notes.at(0), says("grey 205"));
    CHECK_THROWS_WITH(FaceGraph{file.map}, says("'unknown' (first at 1,0)"));
    CHECK(FaceGraph{file.map, Rules{}.block("unknown")}.open_face_count() == 2);
    CHECK(FaceGraph{file.map, Rules{}.cost("unknown", 1)}.open_face_count() == 3);

    CHECK(FaceGraph{read_ros(image, "free_thresh: 0.196\n").map}.open_face_count() == 2);
    CHECK(FaceGraph{read_ros(image, "free_thresh: 0.25\nmode: scale\n").map}.open_face_count() == 3);
    CHECK(FaceGraph{read_ros("P2 2 1 255 254 206", "free_thresh: 0.25\n").map}.open_face_count() == 2);
}

}  // namespace
}  // namespace wayfield::test
