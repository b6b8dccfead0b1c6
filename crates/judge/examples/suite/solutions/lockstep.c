// 13459: BFS a level at a time, with a bit a state. The marbles creep along together.
#include <stdio.h>

unsigned long long seen[64];
int rows, cols, hole, level[2][512], count[2];
char wall[10][10];

int creep(int *cell, int other, int d) {
    if (*cell < 0) return 0;
    int row = *cell / 8 + (d == 0) - (d == 1), col = *cell % 8 + (d == 2) - (d == 3);
    if (wall[row + 1][col + 1] || row * 8 + col == other) return 0;
    *cell = row * 8 + col == hole ? -1 : row * 8 + col;
    return 1;
}

int search(void) {
    for (int depth = 1; depth <= 10; depth++) {
        int now = depth % 2, next = 1 - now;
        count[next] = 0;
        for (int i = 0; i < count[now]; i++) {
            for (int d = 0; d < 4; d++) {
                int red = level[now][i] / 64, blue = level[now][i] % 64;
                while (creep(&red, blue, d) + creep(&blue, red, d) > 0) {}
                if (red < 0 && blue >= 0) return 1;
                if (blue < 0 || seen[red] >> blue & 1) continue;
                seen[red] |= 1ULL << blue;
                level[next][count[next]++] = red * 64 + blue;
            }
        }
    }
    return 0;
}

int main(void) {
    char line[12];
    scanf("%d %d", &rows, &cols);
    for (int row = 0; row < rows; row++) {
        scanf("%s", line);
        for (int col = 0; col < cols; col++) {
            int cell = (row - 1) * 8 + col - 1;
            wall[row][col] = line[col] == '#';
            if (line[col] == 'O') hole = cell;
            if (line[col] == 'R') level[1][0] += cell * 64;
            if (line[col] == 'B') level[1][0] += cell;
        }
    }
    count[1] = 1;
    printf("%d\n", search());
    return 0;
}
