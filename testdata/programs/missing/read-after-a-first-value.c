#include <stdio.h>

int main(void) {
    int number_of_slides = 0;
    int game_board[4][4];
    int spaces_in_column[4] = {0, 0, 0, 0};

    scanf("%d", &number_of_slides);
    for (int line = 0; line < 4; line = line + 1) {
        for (int column = 0; column < 4; column = column + 1) {
            int entered_value = 0; // want fix.not-read(entered_value); fix.belongs.after(11); fix.enough; cause.input.short(1); edit
            game_board[line][column] = entered_value;
            if (entered_value == 0) {
                spaces_in_column[column] = spaces_in_column[column] + 1;
            }
        }
    }

    int slides_finished = 0;
    while (slides_finished < number_of_slides) {
        for (int column = 0; column < 4; column = column + 1) {
            int target = 3;
            int source = 2;
            while (source >= 0) {
                int target_value = game_board[target][column];
                int source_value = game_board[source][column];
                if (source == target || source_value == 0) {
                    source = source - 1;
                }
                else if (target_value == 0) {
                    game_board[target][column] = source_value;
                    game_board[source][column] = 0;
                }
                else if (target_value == source_value) {
                    game_board[target][column] = target_value + source_value;
                    game_board[source][column] = 0;
                    target = target - 1;
                    spaces_in_column[column] = spaces_in_column[column] + 1;
                }
                else {
                    target = target - 1;
                }
            }
        }
        slides_finished = slides_finished + 1;
    }

    for (int column = 0; column < 4; column = column + 1) {
        printf("%d ", spaces_in_column[column]);
    }
    printf("\n");
    return 0;
}

// want verdict.wrong-answer; work-on(reads); fails(reads)
