#pragma once

#include <QString>

#include <vector>

// The names by which columns are guessed, the likeliest first.
namespace truestep::usual {

using Names = std::vector<std::string>;

const Names& texts();
/// The first texts of pairs, and at the same places the second.
const Names& firstTexts();
const Names& secondTexts();
/// Any of the leads makes a pair with any of the bodies, such as a title with a text.
const Names& leads();
const Names& bodies();
const Names& classes();
const Names& classLists();
const Names& values();
const Names& words();
const Names& tags();
const Names& prompts();
const Names& completions();
const Names& messages();

/// Names match when this is the same.
QString folded(const std::string& name);
/// Whether any of the lists has it.
bool isName(const std::string& name);

} // namespace truestep::usual
