// Problem 16946: search each open region once, and give its size to the walls around it.
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.ArrayDeque;
import java.util.Queue;
import java.util.StringTokenizer;

public class Main {
    static final int[] DY = {-1, 0, 0, 1};
    static final int[] DX = {0, -1, 1, 0};
    static int n, m;
    static char[][] board;
    static int[][] count;
    static boolean[][] seen;

    static void search(int startY, int startX) {
        Queue<int[]> queue = new ArrayDeque<>();
        // The second queue: the walls around this region, each once.
        Queue<int[]> walls = new ArrayDeque<>();
        queue.add(new int[] {startY, startX});
        seen[startY][startX] = true;
        int size = 0;
        while (!queue.isEmpty()) {
            int[] cell = queue.poll();
            size++;
            for (int d = 0; d < 4; d++) {
                int ny = cell[0] + DY[d], nx = cell[1] + DX[d];
                if (ny < 0 || nx < 0 || ny >= n || nx >= m || seen[ny][nx]) continue;
                // Mark a cell as it enters a queue, so that it cannot enter twice.
                seen[ny][nx] = true;
                if (board[ny][nx] == '0') queue.add(new int[] {ny, nx});
                else walls.add(new int[] {ny, nx});
            }
        }
        for (int[] wall : walls) {
            count[wall[0]][wall[1]] += size;
            seen[wall[0]][wall[1]] = false; // Another region may touch this wall too.
        }
    }

    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer firstLine = new StringTokenizer(in.readLine());
        n = Integer.parseInt(firstLine.nextToken());
        m = Integer.parseInt(firstLine.nextToken());
        board = new char[n][];
        count = new int[n][m];
        seen = new boolean[n][m];
        for (int y = 0; y < n; y++) board[y] = in.readLine().toCharArray();

        for (int y = 0; y < n; y++) {
            for (int x = 0; x < m; x++) {
                if (board[y][x] == '1') count[y][x]++; // A broken wall reaches at least itself.
                else if (!seen[y][x]) search(y, x);
            }
        }

        // One large print is far quicker than a million small ones.
        StringBuilder out = new StringBuilder();
        for (int y = 0; y < n; y++) {
            for (int x = 0; x < m; x++) out.append(count[y][x] % 10);
            out.append('\n');
        }
        System.out.print(out);
    }
}
