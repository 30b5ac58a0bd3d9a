// Opens the interactive page in headless Chromium, with a script that acts as a mouse.

#include <unistd.h>

#include <wayfield/io/picture.hpp>

#include "support/catch.hpp"
#include "support/scratch.hpp"

namespace wayfield::test {
namespace {

constexpr const char* mouse_script = R"(<script>
new MutationObserver(() => {
  const svg = document.querySelector("svg");
  const box = (svg.querySelector("image") ?? svg.querySelectorAll(".face")[12]).getBBox();
  const at = new DOMPoint(box.x + box.width / 2, box.y + box.height / 2).matrixTransform(svg.getScreenCTM());
  const send = (Type, name, more) => document.elementFromPoint(at.x, at.y).dispatchEvent(
      new Type(name, { clientX: at.x, clientY: at.y, bubbles: true, cancelable: true, ...more }));
  send(PointerEvent, "pointermove");
  const seen = [document.getElementById("tip").textContent, "route " + document.getElementById("route").getAttribute("d").split("L").length];
  const { x, width } = svg.viewBox.baseVal;
  send(WheelEvent, "wheel", { deltaY: -1 });
  const zoomed = svg.viewBox.baseVal.x;
  seen.push("zooms " + (svg.viewBox.baseVal.width < width));
  send(PointerEvent, "pointerdown");
  send(PointerEvent, "pointermove", { clientX: at.x - 40 });
  seen.push("pans " + (svg.viewBox.baseVal.x > zoomed));
  send(MouseEvent, "dblclick");
  document.body.textContent = seen.join("; ") + "; resets " + (svg.viewBox.baseVal.x === x);
}).observe(document.body, { attributes: true });
</script>)";

TEST_CASE("The page describes the face under the mouse, traces its route, zooms and pans", "[browser]") {
    // The small map is drawn as shapes, and the large one as a bitmap.
    const int side = GENERATE(5, 401);
    const Scratch scratch;
    const Map map = Map::from_rows(
        GridKind::square4,
        std::vector(static_cast<std::size_t>(side), std::string(static_cast<std::size_t>(side), '<')));
    const FaceGraph graph{map, Rules{}.cost("<", 2)};
    draw({.graph = graph, .field = distance_field(graph, FaceId{0}, {Direction::toward})},
         scratch / "a.html");

    scratch.write("b.html", scratch.read("a.html") + mouse_script);
    const Outcome outcome = scratch.shell(detail::concat(
        "chromium --headless --disable-gpu --disable-quic --no-first-run --disable-background-networking "
        "--disable-component-update --disable-sync ",
        geteuid() == 0 ? "--no-sandbox " : "",
        "--user-data-dir=profile --window-size=1400,1400 --virtual-time-budget=60000 --dump-dom b.html"));
    CHECK_THAT(outcome.out, says(detail::concat(side / 2, ',', side / 2, " · terrain &lt; · price 2 · cost ",
                                                2 * (side - 1), "; route ", side,
                                                "; zooms true; pans true; resets true")));
}

}  // namespace
}  // namespace wayfield::test
