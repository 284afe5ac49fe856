#include "table/table.hpp"

namespace r2lab::table {

Note& Note::with(const char* key, Value value) {
  details.push_back({key, value});
  return *this;
}

void Note::add_line(uint32_t line) {
  if (count++ < kMaxNotedLines) lines.push_back(line);
}

Note& Notes::add(const char* code) { return all.emplace_back(code); }

void Notes::leave_out(uint32_t line, const char* reason) {
  left_out.push_back(line);
  for (Note& note : all) {
    if (Text(note.code) == "lines_left_out" && Text(*std::get_if<const char*>(&note.details[0].value)) == reason)
      return note.add_line(line);
  }
  add("lines_left_out").with("reason", reason).add_line(line);
}

}  // namespace r2lab::table
