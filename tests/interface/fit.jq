# Prints the replayed transcript, with each line of JSON that fits its pinned pattern replaced by the pattern.
# An object may have more keys than its pattern, "_" stands for any value, and costs have their promised accuracy.

def fits($pattern):
    . as $value
    | if $pattern == "_" then true
      elif type != ($pattern | type) then false
      elif type == "number" then (. - $pattern | fabs) <= 1e-8 * ($pattern | fabs)
      elif type == "array" and length != ($pattern | length) then false
      elif type == "array" or type == "object" then
          all($pattern | keys[]; . as $key | $value | has($key) and (.[$key] | fits($pattern[$key])))
      else . == $pattern
      end;

# The lines of each command, which begin with the command itself.
def sessions: "\n" + rtrimstr("\n") | split("\n$ ")[1:] | map("$ " + . | split("\n"));

[$pinned, $replayed | sessions] | transpose[] | transpose[]
| . as [$pattern, $line]
| if ($line // "" | startswith("{")) and ($pattern // "" | startswith("{"))
      and ($line | fromjson | fits($pattern | fromjson))
  then $pattern
  else $line // empty
  end
