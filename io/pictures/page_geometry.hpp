#pragma once

#include "pictures/page_object.hpp"
#include "pictures/stage.hpp"

namespace wayfield::io {

/// What `get` gives for each face.
template <class Number, class Get>
std::vector<Number> by_face(const Map& map, const Get& get) {
    std::vector<Number> values;
    values.reserve(map.face_count());
    for (const FaceId face : map.faces()) values.push_back(static_cast<Number>(get(face)));
    return values;
}

/// `Places` of web/page/data.ts, for the faces of the stage's map or its ground.
PageObject page_places(const Stage& stage, const Map& map);
/// `Shapes`, for the filled faces.
PageObject page_shapes(const Stage& stage);

}  // namespace wayfield::io
