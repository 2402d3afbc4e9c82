#include "engine/hashlife/node_maker.hpp"

#include "engine/hashlife/stepper.hpp"

namespace lifefate {

NodeMaker::NodeMaker(Stepper& stepper, bool is_shared)
    : stepper_{stepper}, forest_{stepper.store().forest()}, is_shared_{is_shared} {}

void NodeMaker::make_room(NodeStore::Room room) {
  if (is_shared_) {
    stepper_.make_shared_room();
  } else {
    stepper_.store().make_room(room);
  }
}

}  // namespace lifefate
