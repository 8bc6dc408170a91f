int main() {}
/* the end // want plain.comment

// want verdict.compile-error
