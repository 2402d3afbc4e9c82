#pragma once

namespace lifefate {

class Session;

void run_command(Session& session);
void search_command(Session& session);
void compare_command(Session& session);
void convert_command(Session& session);
void classify_command(Session& session);
void random_command(Session& session);
void patterns_command(Session& session);

}  // namespace lifefate
