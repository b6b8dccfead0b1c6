// 13460: BFS with a 4D visited array. Each marble rolls alone, and one steps back if they meet.
#include <stdio.h>

struct State { int red_row, red_col, blue_row, blue_col, depth; } queue[2048];
char grid[10][11], seen[10][10][10][10];
int rows, cols, d_row[4] = {-1, 1, 0, 0}, d_col[4] = {0, 0, -1, 1};

int roll(int *row, int *col, int d) {
    int steps = 0;
    while (grid[*row][*col] != 'O' && grid[*row + d_row[d]][*col + d_col[d]] != '#') {
        *row += d_row[d];
        *col += d_col[d];
        steps++;
    }
    return steps;
}

int search(void) {
    for (int head = 0, tail = 1; head < tail; head++) {
        if (queue[head].depth >= 10) break;
        for (int d = 0; d < 4; d++) {
            struct State s = queue[head];
            int red_steps = roll(&s.red_row, &s.red_col, d);
            int blue_steps = roll(&s.blue_row, &s.blue_col, d);
            s.depth++;
            if (grid[s.blue_row][s.blue_col] == 'O') continue;
            if (grid[s.red_row][s.red_col] == 'O') return s.depth;
            if (s.red_row == s.blue_row && s.red_col == s.blue_col) {
                if (red_steps > blue_steps) {
                    s.red_row -= d_row[d];
                    s.red_col -= d_col[d];
                } else {
                    s.blue_row -= d_row[d];
                    s.blue_col -= d_col[d];
                }
            }
            if (seen[s.red_row][s.red_col][s.blue_row][s.blue_col]) continue;
            seen[s.red_row][s.red_col][s.blue_row][s.blue_col] = 1;
            queue[tail++] = s;
        }
    }
    return -1;
}

int main(void) {
    scanf("%d %d", &rows, &cols);
    for (int row = 0; row < rows; row++) {
        scanf("%s", grid[row]);
        for (int col = 0; col < cols; col++) {
            if (grid[row][col] == 'R') queue->red_row = row, queue->red_col = col;
            if (grid[row][col] == 'B') queue->blue_row = row, queue->blue_col = col;
        }
    }
    printf("%d\n", search());
    return 0;
}
