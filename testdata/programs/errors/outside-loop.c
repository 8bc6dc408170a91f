int main() { for (int i; i < 4; i++); break; } // want plain.outside-loop

// want verdict.compile-error
