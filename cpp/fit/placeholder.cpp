namespace r2lab {
int placeholder() { return 1; }
}  // namespace r2lab
