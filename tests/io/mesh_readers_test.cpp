#include <wayfield/io/read_map.hpp>

#include "support/catch.hpp"
#include "support/scratch.hpp"

namespace wayfield::test {
namespace {

Map read_obj_text(const std::string& text, bool z_up = false) {
    return read_map(Scratch{}.write("a.obj", text), {.z_up = z_up});
}

TEST_CASE("OBJ: a name may hold the sign of a comment", "[io]") {
    const Map map = read_obj_text(
        "v 0 0 0 #first\nv 1 0 0\nv 0 0 1\ng Box#1 all\nusemtl Stone_#1\nf 1 2 3#floor\n"
        "usemtl Stone_#2 # wet\nf 1 2 3\no Box #2\nusemtl Stone #3\nf 1 2 3\n");
    const auto material = [&](std::uint32_t face) {
        return map.terrain().name(map.terrain().of(FaceId{face}));
    };
    CHECK(material(0) == "Stone_#1");
    CHECK(material(1) == "Stone_#2");
    CHECK(material(2) == "Stone #3");
    CHECK(std::get<Texts>(*map.values(PartKind::face, "group")) == Texts{"Box#1", "Box#1", "Box #2"});
}

TEST_CASE("OBJ: a statement goes on after a backslash, and no face is dropped or misread", "[io]") {
    const std::string corners = "# from C:\\maps\\\nv 0 0 0\nv 3 0 \\\r\n 0\nv 0 0 3\n";
    CHECK(read_obj_text(corners + "f 1 \\\n2\\\n3\n").center(FaceId{0}) == Point{1, 1});
    CHECK(read_obj_text("fo 1 2 3\n" + corners).face_count() == 1);
    for (const auto& [text, message] : {std::pair{"f 1 2 4294967299\n", "a.obj:6: face 0 has '4294967299'"},
                                        {"f 1 2-1 3\n", "'2-1', which is no vertex number"},
                                        {"f 0 1 2\n", "face 0 has vertex 0"},
                                        {"f 1 2 -4\nv 1 0 1\n", "face 0 has vertex -4"},
                                        {"f 1 2 3\nsurf 0 1 0 1 1 2 3\n", "a.obj:7: 'surf'"},
                                        {"f 1 2 3\ncall more.obj\n", "a.obj:7: 'call'"}})
        CHECK_THROWS_WITH(read_obj_text(corners + text), says(message));
}

TEST_CASE("OBJ: a mesh that stands on its side is refused", "[io]") {
    const std::string slope = "v 0 0 0\nv 2 0 0\nv 2 12 0.5\nv 0 12 0.5\nf 1 2 3 4\n";
    const std::string hill = slope + "v 0 13 1.5\nv 2 13 1.5\nf 4 3 6 5\n";
    for (const std::string& z_up : {slope, hill}) {
        CHECK_THROWS_WITH(read_obj_text(z_up), says("a.obj: ") && says("no floor; the option 'z_up'"));
        CHECK(read_obj_text(z_up, true).center(FaceId{0}) == Point{1, 6});
    }
    CHECK_THROWS_WITH(read_obj_text("v 0 0 0\nv 2 0 0\nv 0 0.1 9\nf 1 2 3\n", true),
                      says("leave out the option 'z_up'"));
    CHECK_THROWS_WITH(read_obj_text("v 0 0 0\nv 0 1 0\nv 0 0 1\nf 1 2 3\n"),
                      says("no area when seen from above"));

    const std::string ledge_under_wall =
        "v 0 0 0\nv 9 0 0\nv 9 0 1\nv 0 0 1\nv 0 50 0\nv 9 50 0\nf 1 2 3 4\nf 1 2 6 5\n";
    CHECK(read_obj_text(ledge_under_wall).face_count() == 2);
}

TEST_CASE("OBJ: vertical faces need a price, whichever axis is up", "[io]") {
    const std::string room =
        "v 0 0 0\nv 10 0 0\nv 10 10 0\nv 0 10 0\nv 0 0 1\nv 10 0 1\nusemtl stone\nf 1 2 3 4\nf 1 2 6 5\n";
    for (const bool z_up : {false, true}) {
        const Map map = read_obj_text(room, z_up);
        REQUIRE(map.notes().size() == 1);
        CHECK_THAT(map.notes().front(), says(z_up ? "read the mesh with Y up" : "read the mesh with Z up"));
        CHECK_THROWS_WITH(FaceGraph{map}, says("no price for terrain 'upright'"));
        CHECK(FaceGraph{map, Rules{}.cost("*", 1).block("stone")}.open_face_count() == 0);
        const FaceGraph graph{map, Rules{}.block("upright").cost("stone", 2)};
        CHECK(graph.is_open(FaceId{0}) == z_up);
        CHECK(graph.is_open(FaceId{1}) == !z_up);
        CHECK(FaceGraph{map, Rules{}.cost("upright", 1)}.move_count() == 2);
    }
}

TEST_CASE("Polyanya: the neighbours that a file lists must be possible", "[io]") {
    const Scratch scratch;
    const auto read = [&](const std::string& faces) {
        return read_map(scratch.write("a.mesh", "mesh 3 5 2  0 0  1 0  1 1  0 1  2 2\n" + faces));
    };
    CHECK(FaceGraph{read("1 3 1 2 3 2 0 0\n1 3 1 3 4 0 1 0\n")}.move_count() == 2);
    for (const auto& [faces, message] :
         {std::pair{"1 3 1 2 3 2 0 0\n1 3 1 3 4 0 -1 0\n",
                    "face 0 leads to face 1, which does not lead back"},
          {"1 3 1 2 3 2 0 0\n1 3 3 5 4 0 1 0\n", "face 0 leads to face 1, but they share no edge"},
          {"1 3 1 2 3 -3 0 0\n", "a.mesh:2: face 0 has the neighbour -3"},
          {"3 1 2 3 2 0 0\n", "a.mesh:2: face 0 has the flag 3"}})
        CHECK_THROWS_WITH(read(faces), says(message));
}

}  // namespace
}  // namespace wayfield::test
