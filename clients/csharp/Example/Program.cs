// Talk to Aldric in a terminal, through a bundle or a server of hollowmere:
//   dotnet run --project Example -- PATH/TO/dist/hollowmere/hollowmere
//   STONELAW_HOST_KEY=... dotnet run --project Example -- http://127.0.0.1:8000
using System;
using Stonelaw;

string where = args.Length > 0 ? args[0] : "http://127.0.0.1:8000";
try
{
    using Client client = where.Contains("://")
        ? new Client(where, Environment.GetEnvironmentVariable("STONELAW_HOST_KEY") ?? "")
        : await Bundle.StartAsync(where);

    Started started = await client.CreateGameAsync(new NewGame { Npc = "aldric" });
    Console.WriteLine(started.Overview.Scene);

    Game game = client.Game(started.Id);
    var shown = new TurnOptions
    {
        OnRuled = turn => Console.WriteLine($"[{turn.Verdict}]"),
        OnSentence = sentence => Console.WriteLine(sentence.Gesture ? $"*{sentence.Text}*" : sentence.Text),
    };
    while (Console.ReadLine() is string line)
    {
        Turn turn = await game.SayAsync(line, shown);
        foreach (string note in turn.Notes) Console.WriteLine(note);
    }
    return 0;
}
catch (StonelawException error)
{
    Console.Error.WriteLine(error.Message);
    return 1;
}
