#include <stdio.h>
#include <stdlib.h>

int box[16];
int howmany;

int main ()
  {
  int p;

  scanf ("%d", &howmany);
  for (p = 0; p < 16; p++)
    scanf ("%d", &box[p]);

  int done = 0;
  while (done != howmany)
    {
    int moved = 1;
    while (moved == 1) // want blame
      {
      moved = 0;
      for (p = 0; p < 12; p++)
        {
        if (box[p] != 0 && box[p + 4] == 0)
          {
          box[p + 4] = box[p];
          box[p] = 0;
          moved = 1;
          }
        }
      } // want fix.not-set(p); fix.belongs.after-the-loop(31, 19); fix.enough; edit
    while (p >= 4)
      {
      if (box[p] > 0 && box[p] == box[p - 4])
        {
        box[p] = -2 * box[p];
        box[p - 4] = 0;
        p = 15;
        }
      else if (box[p] == 0 && box[p - 4] != 0)
        {
        box[p] = box[p - 4];
        box[p - 4] = 0;
        p = 15;
        }
      else
        p--;
      }
    for (p = 0; p < 16; p++)
      box[p] = abs (box[p]);
    done++;
    }

  for (p = 0; p < 4; p++)
    {
    int z = !box[p] + !box[p + 4] + !box[p + 8] + !box[p + 12];
    printf ("%d ", z);
    }
  printf ("\n");
  return 0;
  }

// want verdict.wrong-answer; unknown(falls, merges)
